#pragma once

#include "dungeon/model/maze/arrow_way.hpp"
#include "maze/knowledge.hpp"

namespace dungeon::maze {

/// For a shot from where the player stands. At a wall, or at no valid distance, it enters no place.
ArrowWay arrow_way(const Knowledge& knowledge, Move direction, int distance);

}  // namespace dungeon::maze
