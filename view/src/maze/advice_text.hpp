#pragma once

#include <string>

#include "maze/advice/advice.hpp"

namespace dungeon::maze {

/// Why the advice is good, as one sentence with its full stop and no newline.
std::string explain(const DungeonHint& advice);

}  // namespace dungeon::maze
