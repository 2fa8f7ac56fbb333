#pragma once

#include <vector>

#include "map/adventure/layout/placement.hpp"

namespace dungeon::adventure {

/// A way that has no path yet, with the compass exit at each end, or else the zero bearing.
struct MapLink {
  WorldLayout::Way way;
  Bearing from_side;
  Bearing to_side;
};

/// Pairs each exit with the one that leads back, so that the two are drawn as one line. An exit
/// with no bearing gets a line only to a neighbour, as its room's box names it anyway.
std::vector<MapLink> links_of(const MapSketch& sketch, const Placement& placement);

}  // namespace dungeon::adventure
