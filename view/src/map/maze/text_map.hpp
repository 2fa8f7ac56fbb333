#pragma once

#include <string>
#include <vector>

#include "dungeon/model/maze/dungeon_model.hpp"
#include "map/maze/sheet.hpp"

// A dungeon in a window of characters, at a cost that follows the window's size. A map that fits is
// centred. One that does not scrolls: up to its edges, or, if it is wrapped, straight across them.
namespace dungeon::maze {

/// Row by row.
using Drawing = std::vector<std::vector<Cell>>;

/// What the player has explored, scrolled to them.
Drawing draw_explored(const DungeonMap& explored, screen::Size window, Charset charset);
/// Everything, as it is now. For the end of a game.
Drawing draw_whole(const DungeonModel& model, Place focus, screen::Size window, Charset charset);

/// The symbols that are in the drawing.
std::vector<const Symbol*> legend_of(const Drawing& drawing);
/// One or three glyphs, as the map draws them.
std::string sample_of(const Symbol& symbol, Charset charset);

}  // namespace dungeon::maze
