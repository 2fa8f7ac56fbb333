#pragma once

#include "adventure/analysis/solver.hpp"
#include "adventure/analysis/stuck.hpp"
#include "dungeon/model/adventure/check.hpp"

namespace dungeon::adventure {

/// Warns of rooms that cannot be reached, keys that cannot be had and exits that nothing opens,
/// and, if the world can be won, of places to get stuck.
Findings check(const World& world, SolverLimits limits = {}, Work stuck_limit = stuck_search_limit);

}  // namespace dungeon::adventure
