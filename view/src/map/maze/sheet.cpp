#include "map/maze/sheet.hpp"

#include <algorithm>
#include <string_view>

namespace dungeon::maze {
namespace {

struct Glyphs {
  std::array<std::u32string_view, tile.height> cave;
  /// These three are in the order of `all_moves`.
  std::u32string_view doors;
  std::u32string_view passages;
  std::u32string_view wraps;
  /// North-east, north-west, south-east, south-west.
  std::u32string_view bends;
  char32_t unexplored;
};

const Glyphs& glyphs_in(Charset charset) {
  static constexpr Glyphs ascii{
      {U".-----.", U"|     |", U"'-----'"}, U"####", U"####", U"^v><", U"####", U'.'};
  static constexpr Glyphs unicode{
      {U"╭─────╮", U"│     │", U"╰─────╯"}, U"╨╥╞╡", U"║║══", U"↑↓→←", U"╚╝╔╗", U'·'};
  return charset == Charset::ascii ? ascii : unicode;
}

Cell towards(Move direction, std::u32string_view glyphs, const Symbol& shown = symbol::passage) {
  return {glyphs[static_cast<std::size_t>(direction)], shown};
}

Cell tunnel_centre(Exits exits, const Glyphs& glyphs) {
  const Move first = *exits.begin();
  const std::size_t bend = (exits.has(Move::south) ? 2U : 0U) + (exits.has(Move::west) ? 1U : 0U);
  return exits.has(opposite(first)) ? towards(first, glyphs.passages)
                                    : Cell{glyphs.bends[bend], symbol::passage};
}

/// What a passage looks like at the rim of a tile: a door, if a cave's wall is there.
Cell way_out(const Spot& spot, Move direction, const Glyphs& glyphs) {
  return towards(direction, spot.is_cave ? glyphs.doors : glyphs.passages);
}

void draw_middle(TileLine& line, const Spot& spot, const Glyphs& glyphs) {
  constexpr int east_rim = 2 * tile_centre_x;
  const Cell level = towards(Move::east, glyphs.passages);
  const Cell floor = spot.is_cave ? Cell{} : level;
  if (spot.exits.has(Move::west)) {
    line.front() = way_out(spot, Move::west, glyphs);
    std::fill(line.begin() + 1, line.begin() + tile_centre_x, floor);
  }
  if (spot.exits.has(Move::east)) {
    std::fill(line.begin() + tile_centre_x + 1, line.begin() + east_rim, floor);
    line[east_rim] = way_out(spot, Move::east, glyphs);
    line.back() = level;
  }
  if (spot.exits.is_tunnel()) {
    line[tile_centre_x] = tunnel_centre(spot.exits, glyphs);
  }
  std::copy_n(spot.symbols.begin(), spot.count,
              line.begin() + tile_centre_x - ((static_cast<int>(spot.count) - 1) / 2));
  if (line[tile_centre_x].symbol == &symbol::unexplored) {
    line[tile_centre_x].glyph = glyphs.unexplored;
  }
}

TileLine tile_line(const Spot& spot, int y, const Glyphs& glyphs) {
  TileLine line;
  if (spot.is_cave) {
    std::ranges::transform(
        glyphs.cave.at(static_cast<std::size_t>(y)), line.begin(),
        [](char32_t glyph) { return glyph == U' ' ? Cell{} : Cell{glyph, symbol::cave}; });
  }
  const Move vertical = y < tile_centre_y ? Move::north : Move::south;
  if (y == tile_centre_y) {
    draw_middle(line, spot, glyphs);
  } else if (spot.exits.has(vertical)) {
    line[tile_centre_x] = way_out(spot, vertical, glyphs);
  }
  return line;
}

Cell in_margin(const Sheet& sheet, int x, int y) {
  const Glyphs& glyphs = glyphs_in(sheet.charset);
  const auto is_open = [&](int row, int column, Move direction) {
    return sheet.spot_at(sheet.grid.index(row, column)).exits.has(direction);
  };
  const bool above = y == -1;
  if (above || y == sheet.grid.rows * tile.height) {
    const bool wraps = x % tile.width == tile_centre_x && is_open(0, x / tile.width, Move::north);
    return wraps ? towards(above ? Move::north : Move::south, glyphs.wraps, symbol::wrap) : Cell{};
  }
  const bool left = x == -1 || x == -2;
  const bool beside = left || x == sheet.grid.columns * tile.width;
  if (!beside || y % tile.height != tile_centre_y || !is_open(y / tile.height, 0, Move::west)) {
    return {};
  }
  return x == -1 ? towards(Move::west, glyphs.passages)
                 : towards(left ? Move::west : Move::east, glyphs.wraps, symbol::wrap);
}

}  // namespace

void Spot::show_if(bool applies, Cell symbol) {
  if (applies && count < symbols.size()) {
    symbols[count++] = symbol;
  } else if (applies) {
    // Only the start can be so crowded, and its own letter is the least needed there.
    *std::ranges::copy(symbols.begin() + 1, symbols.end(), symbols.begin()).out = symbol;
  }
}

Extent Sheet::across() const {
  const int tiles = grid.columns * tile.width;
  return grid.wrapped ? Extent{-2, tiles + 1} : Extent{0, tiles - 1};
}

Extent Sheet::down() const {
  const int tiles = grid.rows * tile.height;
  return grid.wrapped ? Extent{-1, tiles + 1} : Extent{0, tiles};
}

Cell Sheet::at(int x, int y) {
  const bool in_columns = x >= 0 && x < grid.columns * tile.width;
  const bool in_rows = y >= 0 && y < grid.rows * tile.height;
  if (!in_columns || !in_rows) {
    return in_columns || in_rows ? in_margin(*this, x, y) : Cell{};
  }
  if (x / tile.width != line_column || y != line_y) {
    line_column = x / tile.width;
    line_y = y;
    line = tile_line(spot_at(grid.index(y / tile.height, line_column)), y % tile.height,
                     glyphs_in(charset));
  }
  return line[static_cast<std::size_t>(x % tile.width)];
}

}  // namespace dungeon::maze
