#pragma once

#include <map>
#include <vector>

#include "map/adventure/layout/placement.hpp"

namespace dungeon::adventure {

/// Turns cells into pixels. Floors are stacked with their columns in line, each row is as tall as
/// its tallest room, and a gutter runs round every cell.
///
/// Positions are in half cells: a room is at twice its column and row, and gutters are odd.
class MapGrid {
 public:
  static constexpr int gutter = 52;

  /// The rooms must have their cells and sizes.
  MapGrid(const std::vector<WorldLayout::Room>& rooms, const Placement& placement, int room_width,
          int top);

  int x_at(int half_column) const;
  int y_at(int floor, int half_row) const;

  int width() const { return width_; }
  int bottom() const { return bottom_; }
  const std::vector<WorldLayout::Floor>& floors() const { return floors_; }

 private:
  struct Rows {
    int north = 0;
    /// The middle of the gutter above each row, and of the one below the last.
    std::vector<int> gutters;
  };

  int pitch_;
  int west_ = 0;
  int width_ = 0;
  int bottom_;
  std::map<int, Rows> rows_;
  std::vector<WorldLayout::Floor> floors_;
};

/// One line for each pair of rooms that a compass exit joins, and for neighbours that any exit
/// does. It crosses no room, and as few other lines as it can. The rooms must have their boxes.
std::vector<WorldLayout::Way> ways_of(const MapSketch& sketch,
                                      const std::vector<WorldLayout::Room>& rooms,
                                      const Placement& placement, const MapGrid& grid);

}  // namespace dungeon::adventure
