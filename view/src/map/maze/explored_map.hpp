#pragma once

#include <string>

#include "dungeon/view/charset.hpp"
#include "maze/knowledge.hpp"

namespace dungeon::maze {

/// The answer to `map` in a game: what the player has explored around them, where they stand, and a
/// legend. The drawing and the legend fit in `width` columns, or in 20 if it is less.
std::string explored_map(const Knowledge& known, Charset charset, int width = 80);

}  // namespace dungeon::maze
