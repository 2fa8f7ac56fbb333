#include "map/maze/whole_map.hpp"
#include "maze/maze_words.hpp"

// A JSON library would hold the whole document in memory, and nothing here needs escaping.
namespace dungeon::maze {
namespace {

void print_json_location(Printer& out, const Layout& layout, Index at) {
  const Grid& grid = layout.maze.grid();
  const Contents& contents = layout.contents[at];
  out.print(R"(  {{"row": {}, "column": {}, "exits": "{}", "arrows": {}, "treasure": {{)",
            grid.row(at), grid.column(at), letters_of(layout.maze.exits(at)), contents.arrows);
  std::string_view separator;
  for (const Treasure kind : all_treasures) {
    if (const int count = contents.treasure()[kind]; count > 0) {
      out.print(R"({}"{}": {})", std::exchange(separator, ", "), plural_of(kind), count);
    }
  }
  out.put(contents.otyugh_health > 0 ? R"(}, "otyugh": true)" : R"(}, "otyugh": false)");
  if (layout.settings.pits > 0) {
    out.put(contents.pit ? R"(, "pit": true)" : R"(, "pit": false)");
  }
  out.put("}");
}

}  // namespace

void write_json_map(const Layout& layout, const Deal& origin, const TextSink& sink) {
  const Grid& grid = layout.maze.grid();
  Printer out{sink};
  out.print(R"({{"rows": {}, "columns": {}, "wrapped": {}, "seed": "{}", )", grid.rows,
            grid.columns, grid.wrapped, origin.has_seed ? std::to_string(origin.seed) : "none");
  out.print(R"("start": [{}, {}], "end": [{}, {}],)", grid.row(layout.start),
            grid.column(layout.start), grid.row(layout.end), grid.column(layout.end));
  out.put("\n \"locations\": [");
  for (Index at = 0; at < grid.size() && out.is_wanted(); ++at) {
    out.put(at == 0 ? "\n" : ",\n");
    print_json_location(out, layout, at);
  }
  out.put("]}\n");
  out.flush();
}

}  // namespace dungeon::maze
