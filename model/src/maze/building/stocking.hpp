#pragma once

#include <vector>

#include "maze/building/journey.hpp"
#include "maze/layout.hpp"

namespace dungeon::maze {

/// Draws the contents of every location: treasure, then Otyughs, then arrows.
/// There must be more caves than Otyughs.
std::vector<Contents> stock(const Settings& settings, std::vector<Index> caves, Journey journey,
                            Randomizer& randomizer);

}  // namespace dungeon::maze
