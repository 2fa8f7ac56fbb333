#include "map/maze/sheet.hpp"

#include <utility>

namespace dungeon::maze {

Sheet::Sheet(Grid grid, SpotAt spot_at, Charset charset)
    : grid_{grid}, spot_at_{std::move(spot_at)}, charset_{charset} {}

Extent Sheet::across() const {
  const int tiles = grid_.columns * tile_width;
  return grid_.wrapped ? Extent{-2, tiles + 1} : Extent{0, tiles - 1};
}

Extent Sheet::down() const {
  const int tiles = grid_.rows * tile_height;
  return grid_.wrapped ? Extent{-1, tiles + 1} : Extent{0, tiles};
}

Cell Sheet::at(int x, int y) {
  const bool in_columns = x >= 0 && x < grid_.columns * tile_width;
  const bool in_rows = y >= 0 && y < grid_.rows * tile_height;
  if (in_columns && in_rows) {
    return in_tile(x, y);
  }
  return in_columns || in_rows ? in_margin(x, y) : Cell{};
}

Cell Sheet::in_tile(int x, int y) {
  const int column = x / tile_width;
  if (column != line_column_ || y != line_y_) {
    line_ = tile_line(spot_at_(grid_.index(y / tile_height, column)), y % tile_height, charset_);
    line_column_ = column;
    line_y_ = y;
  }
  return line_[static_cast<std::size_t>(x % tile_width)];
}

Cell Sheet::in_margin(int x, int y) const {
  const bool above = y == -1;
  if (above || y == grid_.rows * tile_height) {
    const bool wraps = x % tile_width == tile_centre_x && is_open(0, x / tile_width, Move::north);
    return wraps ? wrap_cell(above ? Move::north : Move::south, charset_) : Cell{};
  }
  const bool left = x == -1 || x == -2;
  const bool beside = left || x == grid_.columns * tile_width;
  if (!beside || y % tile_height != tile_centre_y || !is_open(y / tile_height, 0, Move::west)) {
    return {};
  }
  return x == -1 ? passage_cell(Move::west, charset_)
                 : wrap_cell(left ? Move::west : Move::east, charset_);
}

bool Sheet::is_open(int row, int column, Move direction) const {
  return spot_at_(grid_.index(row, column)).exits().has(direction);
}

}  // namespace dungeon::maze
