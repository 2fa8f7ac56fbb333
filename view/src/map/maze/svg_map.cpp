#include <vector>

#include "map/maze/svg_parts.hpp"
#include "map/maze/whole_map.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze {
namespace svg {
namespace {

/// The name of a row or a column, and where its passage wraps round.
void print_margin(Printer& out, const Layout& layout, Index first, Move outward,
                  std::string_view name) {
  const Maze& maze = layout.maze;
  const Grid& grid = maze.grid();
  print_label(out, grid.place(first), outward, grid.wrapped, name);
  if (maze.exits(first).has(outward)) {
    print_wrap(out, grid.place(first), outward);
    print_wrap(out, grid.place(grid.neighbour(first, outward)), opposite(outward));
  }
}

void print_ground(Printer& out, const Layout& layout, const KindView& kind) {
  const Maze& maze = layout.maze;
  const Grid& grid = maze.grid();
  out.put("<defs><g id=\"ground\">\n");
  for (Index at = 0; at < grid.size() && out.is_wanted(); ++at) {
    print_outline(out, grid.place(at), maze.exits(at), at);
  }
  out.put("</g></defs>\n");
  for (const auto& [paint, width] : ground_strokes) {
    out.print("<use xlink:href=\"#ground\" fill=\"{0}\" stroke=\"{0}\" stroke-width=\"{1}\"/>\n",
              paint, width);
  }
  out.print("<g fill=\"{}\" font-size=\"12\">\n", colour::faint);
  for (int row = 0; row < grid.rows && out.is_wanted(); ++row) {
    print_margin(out, layout, grid.index(row, 0), Move::west, kind.row_name(row));
  }
  for (int column = 0; column < grid.columns && out.is_wanted(); ++column) {
    print_margin(out, layout, grid.index(0, column), Move::north, kind.column_name(column));
  }
  out.put("</g>\n");
}

/// A row of shapes centred on (0, y), each with its count below.
void print_cave_loot(Printer& out, const Contents& contents, int y) {
  std::vector<std::pair<std::string_view, int>> piles;
  piles.reserve(all_treasures.size() + 1);
  for (const Treasure kind : all_treasures) {
    piles.emplace_back(singular_of(kind), contents.treasure()[kind]);
  }
  piles.emplace_back("arrow", contents.arrows);
  std::erase_if(piles, [](const auto& pile) { return pile.second == 0; });

  constexpr int spacing = 16;
  int x = -(static_cast<int>(piles.size()) - 1) * spacing / 2;
  for (const auto& [shape, count] : piles) {
    out.print(R"(<use xlink:href="#{0}" x="{1}" y="{2}"/><text x="{1}" y="{3}">{4}</text>)", shape,
              x, y, y + 18, count);
    x += spacing;
  }
}

void print_cave_contents(Printer& out, const Layout& layout, Index at) {
  const Contents& contents = layout.contents[at];
  if (at == layout.start || (at == layout.end && layout.goal != Goal::slay_all)) {
    print_landmark(out, at == layout.end ? end_landmark : start_landmark, at);
  }
  const bool has_otyugh = contents.otyugh_health > 0;
  if (has_otyugh) {
    const bool shares_cave = contents.arrows > 0 || !contents.treasure().empty();
    out.print(R"(<use xlink:href="#otyugh" transform="{}"/>)",
              shares_cave ? "translate(0 -12) scale(.9)" : "translate(0 3) scale(1.2)");
  }
  print_cave_loot(out, contents, has_otyugh ? 13 : -5);
}

void print_contents(Printer& out, const Layout& layout) {
  out.print("<g fill=\"{}\" font-size=\"10\" font-weight=\"bold\">\n", colour::ink);
  for (Index at = 0; at < layout.maze.grid().size() && out.is_wanted(); ++at) {
    if (layout.contents[at] == Contents{} && at != layout.start && at != layout.end) {
      continue;
    }
    open_location(out, layout.maze.grid().place(at), layout.maze.exits(at));
    if (layout.contents[at].pit) {
      out.put(R"(<use xlink:href="#pit"/>)");
    } else if (layout.maze.exits(at).is_cave()) {
      print_cave_contents(out, layout, at);
    } else {
      out.print(R"(<use xlink:href="#arrow" x="-2" y="-2"/><text x="5" y="8">{}</text>)",
                layout.contents[at].arrows);
    }
    out.put("</g>\n");
  }
  out.put("</g>\n");
}

std::vector<LegendItem> whole_legend(const Layout& layout) {
  std::vector<LegendItem> legend;
  const auto add_if = [&](bool applies, std::string_view meaning, std::string_view shape,
                          std::string_view scale, std::string_view ground = colour::floor) {
    if (applies) {
      legend.push_back({meaning, on_a_disc(use_of(shape, scale), 15, ground)});
    }
  };
  const bool has_loot_and_end = layout.goal != Goal::slay_all;
  for (const Treasure kind : all_treasures) {
    add_if(has_loot_and_end, plural_of(kind), singular_of(kind), "1.2");
  }
  add_if(has_loot_and_end, "arrows", "arrow", "1.2");
  legend.push_back({"start", banner(start_landmark, 0), 32});
  if (has_loot_and_end) {
    legend.push_back({"end", banner(end_landmark, 0), 32});
  }
  add_if(true, "Otyugh", "otyugh", ".48");
  add_if(layout.settings.pits > 0, "pit", "pit", ".7");
  add_if(layout.maze.grid().wrapped, "wraps round", "wrap", "1", colour::rock);
  return legend;
}

}  // namespace
}  // namespace svg

void print_svg_map(const Layout& layout, const Deal& origin, Printer& out) {
  svg::print_page(out, layout.maze.grid(), command_for(origin),
                  layout.settings.pits > 0 ? svg::pit_shape : "", svg::whole_legend(layout), [&] {
                    svg::print_ground(out, layout, view_of(origin));
                    svg::print_contents(out, layout);
                  });
}

}  // namespace dungeon::maze
