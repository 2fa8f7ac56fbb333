#pragma once

#include <string>

#include "adventure/knowledge.hpp"
#include "map/charset.hpp"

namespace dungeon::adventure {

/// The answer to `map` in a game: the rooms visited, and where the exits that were taken lead.
std::string explored_map(const Knowledge& known, Charset charset);

}  // namespace dungeon::adventure
