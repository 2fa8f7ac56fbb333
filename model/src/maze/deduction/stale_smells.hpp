#pragma once

#include <vector>

#include "maze/knowledge.hpp"

namespace dungeon::maze {

/// For each of `Knowledge::visited`, whether a kill may have changed its smell since.
std::vector<bool> stale_smells(const Knowledge& knowledge);

}  // namespace dungeon::maze
