#pragma once

#include <string>

#include "maze/solving/solution.hpp"

namespace dungeon::maze {

/// One line, without its newline: how long the win is, or why there is none.
std::string verdict_on(const Solution& solution);

}  // namespace dungeon::maze
