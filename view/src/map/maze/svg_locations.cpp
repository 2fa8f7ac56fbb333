#include "map/maze/svg_locations.hpp"

#include <array>
#include <vector>

#include "maze/maze_words.hpp"

namespace dungeon::maze::svg {
namespace {

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  Point moved(Move direction, std::int64_t distance) const {
    switch (direction) {
      case Move::north: return {x, y - distance};
      case Move::south: return {x, y + distance};
      case Move::east: return {x + distance, y};
      case Move::west: break;
    }
    return {x - distance, y};
  }
};

constexpr std::int64_t bend_radius = 32;

Point centre_of(const Grid& grid, Index at) {
  return {grid.column(at) * pitch, grid.row(at) * pitch};
}

std::uint64_t cave_shape_at(Index at) { return split_mix(0, at) % cave_shapes; }

void print_outline(Printer& out, const Maze& maze, Index at) {
  const Exits exits = maze.exits(at);
  const Point centre = centre_of(maze.grid(), at);
  const auto step = [&](char command, Move direction, std::int64_t distance) {
    const Point to = centre.moved(direction, distance);
    out.print("{}{} {}", command, to.x, to.y);
  };
  out.put(R"(<path fill="none" d=")");
  if (exits.is_tunnel()) {
    const Move in = *exits.begin();
    const Move onward = *exits.without(in).begin();
    step('M', in, pitch / 2);
    step('L', in, bend_radius);
    step('Q', in, 0);
    step(' ', onward, bend_radius);
    step('L', onward, pitch / 2);
    out.put("\"/>\n");
    return;
  }
  for (const Move direction : exits) {
    step('M', direction, 0);
    step('L', direction, pitch / 2);
  }
  out.print("\"/><use xlink:href=\"#cave{}\" x=\"{}\" y=\"{}\"/>\n", cave_shape_at(at), centre.x,
            centre.y);
}

/// The number of a row or a column, and where its passage wraps round.
void print_margin(Printer& out, const Maze& maze, Index first, Move outward, int number) {
  const Grid& grid = maze.grid();
  const Point label = centre_of(grid, first).moved(outward, grid.wrapped ? 96 : 66);
  out.print("<text x=\"{}\" y=\"{}\">{}</text>\n", label.x, label.y + 4, number);
  if (!maze.exits(first).has(outward)) {
    return;
  }
  for (const auto& [at, direction] :
       {std::pair{first, outward}, std::pair{grid.neighbour(first, outward), opposite(outward)}}) {
    constexpr std::array degrees{0, 180, 90, 270};
    const Point tip = centre_of(grid, at).moved(direction, 76);
    out.print("<use xlink:href=\"#wrap\" transform=\"translate({} {}) rotate({})\"/>\n", tip.x,
              tip.y, degrees[static_cast<std::size_t>(direction)]);
  }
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
  if (at == layout.start || at == layout.end) {
    const Landmark& landmark = at == layout.end ? end_landmark : start_landmark;
    out.print(R"(<use xlink:href="#cave{0}" fill="{1}" stroke="{1}" stroke-width="22"/>)",
              cave_shape_at(at), landmark.floor);
    print_banner(out, landmark, -40);
  }
  const bool has_otyugh = contents.otyugh_health > 0;
  if (has_otyugh) {
    const bool shares_cave = contents.arrows > 0 || !contents.treasure().empty();
    out.print(R"(<use xlink:href="#otyugh" transform="{}"/>)",
              shares_cave ? "translate(0 -12) scale(.9)" : "translate(0 3) scale(1.2)");
  }
  print_cave_loot(out, contents, has_otyugh ? 13 : -5);
}

/// A bend cuts its corner, so its middle is off the centre of its location.
Point middle_of(const Maze& maze, Index at) {
  Point middle = centre_of(maze.grid(), at);
  for (const Move direction : maze.exits(at).is_tunnel() ? maze.exits(at) : Exits{}) {
    middle = middle.moved(direction, bend_radius / 4);
  }
  return middle;
}

}  // namespace

void print_ground(Printer& out, const Layout& layout) {
  const Grid& grid = layout.maze.grid();
  out.put("<defs><g id=\"ground\">\n");
  for (Index at = 0; at < grid.size() && out.is_wanted(); ++at) {
    print_outline(out, layout.maze, at);
  }
  out.put("</g></defs>\n");
  // One outline, stroked ever more narrowly, gives walls that run unbroken from cave to passage.
  for (const auto& [paint, width] :
       {std::pair{colour::shade, 42}, std::pair{colour::wall, 29}, std::pair{colour::floor, 22}}) {
    out.print("<use xlink:href=\"#ground\" fill=\"{0}\" stroke=\"{0}\" stroke-width=\"{1}\"/>\n",
              paint, width);
  }
  out.print("<g fill=\"{}\" font-size=\"12\">\n", colour::faint);
  for (int row = 0; row < grid.rows && out.is_wanted(); ++row) {
    print_margin(out, layout.maze, grid.index(row, 0), Move::west, row);
  }
  for (int column = 0; column < grid.columns && out.is_wanted(); ++column) {
    print_margin(out, layout.maze, grid.index(0, column), Move::north, column);
  }
  out.put("</g>\n");
}

void print_contents(Printer& out, const Layout& layout) {
  out.print("<g fill=\"{}\" font-size=\"10\" font-weight=\"bold\">\n", colour::ink);
  for (Index at = 0; at < layout.maze.grid().size() && out.is_wanted(); ++at) {
    if (layout.contents[at] == Contents{} && at != layout.start && at != layout.end) {
      continue;
    }
    const Point middle = middle_of(layout.maze, at);
    out.print("<g transform=\"translate({} {})\">", middle.x, middle.y);
    if (layout.maze.exits(at).is_cave()) {
      print_cave_contents(out, layout, at);
    } else {
      out.print(R"(<use xlink:href="#arrow" x="-2" y="-2"/><text x="5" y="8">{}</text>)",
                layout.contents[at].arrows);
    }
    out.put("</g>\n");
  }
  out.put("</g>\n");
}

void print_banner(Printer& out, const Landmark& landmark, int y) {
  out.print(R"(<rect x="-25" y="{}" width="50" height="17" rx="8.5" fill="{}" stroke="{}"/>)",
            y - 9, landmark.banner, colour::floor);
  out.print(
      R"(<text y="{}" fill="#fff" font-size="10" font-weight="bold" text-anchor="middle">{}</text>)",
      y + 3, landmark.word);
}

}  // namespace dungeon::maze::svg
