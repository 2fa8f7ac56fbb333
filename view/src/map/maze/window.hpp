#pragma once

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/view/charset.hpp"
#include "map/cell_grid.hpp"
#include "maze/maze_engine.hpp"

// A dungeon in a window of `width` by `height` cells, at a cost that follows the window's size.
// A map that fits is centred. One that does not scrolls with the player: up to its edges, or, if it
// is wrapped, straight across them.
namespace dungeon::maze {

inline Grid grid_of(const DungeonMap& map) { return {map.rows, map.columns, map.wrapped}; }

/// What the player has explored.
CellGrid draw_explored(const DungeonMap& explored, int width, int height, Charset charset);

/// Everything, as it is now, scrolled to `focus`. For the end of a game.
CellGrid draw_whole(const DungeonModel& model, Place focus, int width, int height, Charset charset);

}  // namespace dungeon::maze
