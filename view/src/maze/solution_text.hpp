#pragma once

#include <string>

#include "dungeon/model/maze/solution.hpp"

namespace dungeon::maze {

/// One line, without its newline: how long the win is, or why there is none.
std::string verdict_on(const DungeonSolution& solution);

}  // namespace dungeon::maze
