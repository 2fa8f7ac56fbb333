#pragma once

#include "maze/judging/careful_player.hpp"

namespace dungeon::maze {

/// True proves that the player never runs short of arrows, whichever doorways they pick from here
/// on. False proves nothing. It takes one pass over the dungeon, where a search may take ages.
bool has_arrows_to_spare(const CarefulPlayer& player);

}  // namespace dungeon::maze
