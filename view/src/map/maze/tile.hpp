#pragma once

#include <array>

#include "dungeon/view/charset.hpp"
#include "map/cell_grid.hpp"
#include "map/maze/spot.hpp"

// One location in characters. The last column is the gap before the next tile.
//
//     ╭──╨──╮    ║
//     │ S@$ ╞════╝
//     ╰─────╯
namespace dungeon::maze {

inline constexpr int tile_width = 8;
inline constexpr int tile_height = 3;
/// Where in a tile its passages meet.
inline constexpr int tile_centre_x = 3;
inline constexpr int tile_centre_y = 1;

using TileLine = std::array<Cell, tile_width>;

/// Line `y` of a tile, from the top.
TileLine tile_line(const Spot& spot, int y, Charset charset);

Cell unexplored_cell(Charset charset);
/// A straight piece of a passage that runs that way.
Cell passage_cell(Move direction, Charset charset);
/// Where a passage leaves by that edge of the map.
Cell wrap_cell(Move direction, Charset charset);

}  // namespace dungeon::maze
