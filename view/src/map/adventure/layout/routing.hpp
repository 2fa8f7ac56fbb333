#pragma once

#include <vector>

#include "map/adventure/layout/grid.hpp"
#include "map/adventure/layout/links.hpp"

namespace dungeon::adventure {

/// Gives each link a path that leaves a room on its exit's side. It runs straight where nothing is
/// in the way, and otherwise along the gutters, where no room ever is.
std::vector<WorldLayout::Way> route_links(const std::vector<MapLink>& links,
                                          const std::vector<WorldLayout::Room>& rooms,
                                          const Placement& placement, const MapGrid& grid);

}  // namespace dungeon::adventure
