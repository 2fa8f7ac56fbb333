#include "map/maze/tile.hpp"

#include <algorithm>
#include <string_view>

#include "map/maze/symbols.hpp"

namespace dungeon::maze {
namespace {

struct Glyphs {
  std::array<std::u32string_view, tile_height> cave;
  /// These three are in the order of `all_moves`.
  std::u32string_view doors;
  std::u32string_view passages;
  std::u32string_view wraps;
  /// North-east, north-west, south-east, south-west.
  std::u32string_view bends;
};

const Glyphs& glyphs_in(Charset charset) {
  static constexpr Glyphs ascii{
      {U".-----.", U"|     |", U"'-----'"}, U"####", U"####", U"^v><", U"####"};
  static constexpr Glyphs unicode{
      {U"╭─────╮", U"│     │", U"╰─────╯"}, U"╨╥╞╡", U"║║══", U"↑↓→←", U"╚╝╔╗"};
  return charset == Charset::ascii ? ascii : unicode;
}

char32_t glyph_towards(std::u32string_view glyphs, Move direction) {
  return glyphs[static_cast<std::size_t>(direction)];
}

Cell tunnel_centre(Exits exits, Charset charset) {
  const Move first = *exits.begin();
  if (exits.has(opposite(first))) {
    return passage_cell(first, charset);
  }
  const std::size_t bend = (exits.has(Move::south) ? 2U : 0U) + (exits.has(Move::west) ? 1U : 0U);
  return {glyphs_in(charset).bends[bend], Role::passage};
}

void draw_walls(TileLine& line, int y, Charset charset) {
  std::ranges::transform(
      glyphs_in(charset).cave.at(static_cast<std::size_t>(y)), line.begin(),
      [](char32_t glyph) { return Cell{glyph, glyph == U' ' ? Role::blank : Role::cave}; });
}

/// What a passage looks like at the rim of a tile: a door, if a cave's wall is there.
Cell way_out(const Spot& spot, Move direction, Charset charset) {
  return spot.is_cave() ? Cell{glyph_towards(glyphs_in(charset).doors, direction), Role::passage}
                        : passage_cell(direction, charset);
}

void draw_middle(TileLine& line, const Spot& spot, Charset charset) {
  constexpr int east_rim = 2 * tile_centre_x;
  const Cell level = passage_cell(Move::east, charset);
  const Cell floor = spot.is_cave() ? Cell{} : level;
  if (spot.exits().has(Move::west)) {
    line.front() = way_out(spot, Move::west, charset);
    std::fill(line.begin() + 1, line.begin() + tile_centre_x, floor);
  }
  if (spot.exits().has(Move::east)) {
    std::fill(line.begin() + tile_centre_x + 1, line.begin() + east_rim, floor);
    line[east_rim] = way_out(spot, Move::east, charset);
    line.back() = level;
  }
  if (spot.exits().is_tunnel()) {
    line[tile_centre_x] = tunnel_centre(spot.exits(), charset);
  }
  const int first_symbol = tile_centre_x - ((static_cast<int>(spot.symbols().size()) - 1) / 2);
  std::ranges::transform(spot.symbols(), line.begin() + first_symbol, [&](Cell symbol) {
    return symbol.role == Role::unexplored ? unexplored_cell(charset) : symbol;
  });
}

}  // namespace

TileLine tile_line(const Spot& spot, int y, Charset charset) {
  TileLine line;
  if (spot.is_cave()) {
    draw_walls(line, y, charset);
  }
  const Move vertical = y < tile_centre_y ? Move::north : Move::south;
  if (y == tile_centre_y) {
    draw_middle(line, spot, charset);
  } else if (spot.exits().has(vertical)) {
    line[tile_centre_x] = way_out(spot, vertical, charset);
  }
  return line;
}

Cell unexplored_cell(Charset charset) {
  return charset == Charset::ascii ? Cell{U'.', Role::unexplored} : symbol_of(Role::unexplored);
}

Cell passage_cell(Move direction, Charset charset) {
  return {glyph_towards(glyphs_in(charset).passages, direction), Role::passage};
}

Cell wrap_cell(Move direction, Charset charset) {
  return {glyph_towards(glyphs_in(charset).wraps, direction), Role::wrap};
}

}  // namespace dungeon::maze
