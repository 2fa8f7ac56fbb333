// The whole map in the formats that programs read.

#include <algorithm>
#include <string>
#include <utility>

#include "map/maze/whole_map.hpp"
#include "maze/building/drawing.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze {
namespace {

std::string drawn_marks(const Layout& layout, Index at) {
  const Contents& contents = layout.contents[at];
  std::string marks;
  const auto mark_if = [&](bool applies, char mark) { marks.append(applies ? 1 : 0, mark); };
  mark_if(at == layout.start, 'S');
  mark_if(at == layout.end, 'E');
  mark_if(at == layout.end && layout.settings.daylight, 'D');
  mark_if(contents.otyugh_health > 0, contents.otyugh_health == hits_to_kill ? 'O' : 'I');
  mark_if(contents.pit, 'P');
  mark_if(contents.arrows > 0, static_cast<char>('0' + contents.arrows));
  for (std::size_t kind = 0; kind < gem_marks.size(); ++kind) {
    marks.append(contents.gems[kind], gem_marks[kind]);
  }
  return marks.empty() ? "o" : marks;
}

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
  out.print(R"(}}, "otyugh": {}{}}})", contents.otyugh_health > 0,
            layout.settings.pits > 0 ? fmt::format(R"(, "pit": {})", contents.pit) : "");
}

}  // namespace

// A JSON library would hold the whole document in memory, and nothing here needs escaping.
void print_json_map(const Layout& layout, const Deal& origin, Printer& out) {
  const Grid& grid = layout.maze.grid();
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
}

void print_drawing(const Layout& layout, Printer& out) {
  const Grid& grid = layout.maze.grid();
  std::size_t width = usual_drawn_width;
  for (Index at = 0; at < grid.size(); ++at) {
    width = std::max(width, drawn_marks(layout, at).size() + 1);
  }
  if (width > usual_drawn_width) {
    out.print("{} {}\n", width_heading, width);
  }
  std::string places;
  std::string bars;
  for (Index at = 0; at < grid.size() && out.is_wanted(); ++at) {
    const Exits exits = layout.maze.exits(at);
    const std::string marks = drawn_marks(layout, at);
    places.append(marks).append(width - marks.size(), exits.has(Move::east) ? '-' : ' ');
    bars.append(1, exits.has(Move::south) ? '|' : ' ').append(width - 1, ' ');
    if (grid.column(at) == grid.columns - 1) {
      for (std::string* line : {&places, &bars}) {
        out.put(line->erase(line->find_last_not_of(' ') + 1).append(1, '\n'));
        line->clear();
      }
    }
  }
}

}  // namespace dungeon::maze
