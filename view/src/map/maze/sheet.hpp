#pragma once

#include <functional>

#include "map/maze/tile.hpp"

namespace dungeon::maze {

/// The cells from `first` up to, but without, `last`.
struct Extent {
  int first;
  int last;

  int size() const { return last - first; }
};

/// A whole map in characters, worked out a cell at a time, so that it is never held in memory.
/// The first tile starts at (0, 0). A wrapped map has a margin around its tiles, for the passages
/// that leave by an edge.
class Sheet {
 public:
  using SpotAt = std::function<Spot(Index)>;

  Sheet(Grid grid, SpotAt spot_at, Charset charset);

  const Grid& grid() const { return grid_; }
  Extent across() const;
  Extent down() const;

  /// Blank outside the extents. Quickest from left to right.
  Cell at(int x, int y);

 private:
  Cell in_tile(int x, int y);
  Cell in_margin(int x, int y) const;
  bool is_open(int row, int column, Move direction) const;

  Grid grid_;
  SpotAt spot_at_;
  Charset charset_;
  TileLine line_;
  int line_column_ = -1;
  int line_y_ = -1;
};

}  // namespace dungeon::maze
