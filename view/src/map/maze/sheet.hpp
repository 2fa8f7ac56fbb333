#pragma once

#include <array>
#include <cstddef>
#include <functional>

#include "map/maze/symbols.hpp"
#include "maze/grid.hpp"

// A map in characters is a tile for each location. The last column is the gap before the next.
//
//     ╭──╨──╮    ║
//     │ S@$ ╞════╝
//     ╰─────╯
namespace dungeon::maze {

inline constexpr screen::Size tile{8, 3};
/// Where in a tile its passages meet.
inline constexpr int tile_centre_x = 3;
inline constexpr int tile_centre_y = 1;
using TileLine = std::array<Cell, tile.width>;

/// What a tile shows.
struct Spot {
  /// For a location that was never entered, only the passages that were seen to lead to it.
  Exits exits;
  bool is_cave = false;
  /// As many as fit in a cave.
  std::array<Cell, 5> symbols = {};
  std::size_t count = 0;

  void show_if(bool applies, Cell symbol);
};

/// The cells from `first` up to, but without, `last`.
struct Extent {
  int first;
  int last;

  int size() const { return last - first; }
};

/// A whole map in characters, worked out a cell at a time, so that it is never held in memory.
/// The first tile starts at (0, 0). A wrapped map has a margin around its tiles, for the passages
/// that leave by an edge.
struct Sheet {
  Grid grid;
  std::function<Spot(Index)> spot_at = {};
  Charset charset = Charset::ascii;
  // The line of a tile that was last worked out.
  TileLine line = {};
  int line_column = -1;
  int line_y = -1;

  Extent across() const;
  Extent down() const;
  /// Blank outside the extents. Quickest from left to right.
  Cell at(int x, int y);
};

}  // namespace dungeon::maze
