#pragma once

#include <string>

#include "dungeon/model/adventure/explored_world.hpp"
#include "dungeon/view/charset.hpp"

namespace dungeon::adventure {

/// The answer to `map` in a game: the rooms visited, and where the exits that were taken lead.
std::string explored_map(const ExploredWorld& known, Charset charset);

}  // namespace dungeon::adventure
