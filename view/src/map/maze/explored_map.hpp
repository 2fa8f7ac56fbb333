#pragma once

#include <string>

#include "map/charset.hpp"
#include "maze/knowledge.hpp"

namespace dungeon::maze {

/// The answer to `map` in a game: what the player has explored around them, where they stand, and a
/// legend. No line is wider than 80 columns.
std::string explored_map(const Knowledge& known, Charset charset);

}  // namespace dungeon::maze
