#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "maze/knowledge.hpp"
#include "maze/maze_action.hpp"

namespace dungeon::maze {

/// The next action for a player whose game is still going on, from what they have perceived alone.
/// It is always accepted, and following it again and again ends the game.
DungeonHint advise(const Knowledge& knowledge);

}  // namespace dungeon::maze
