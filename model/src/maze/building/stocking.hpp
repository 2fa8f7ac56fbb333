#pragma once

#include <vector>

#include "maze/building/journey.hpp"
#include "maze/layout.hpp"

namespace dungeon::maze {

/// Draws the contents of every location: treasure, then Otyughs, then arrows.
/// There must be more caves than Otyughs.
std::vector<Contents> stock(const Settings& settings, std::vector<Index> caves, Journey journey,
                            Randomizer& randomizer);

/// Draws the pits among the locations that hold nothing, the start apart. Throws
/// ImpossibleSettings if there are too few of those.
void dig_pits(Layout& layout, Randomizer& randomizer);

}  // namespace dungeon::maze
