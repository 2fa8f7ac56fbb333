#pragma once

#include <optional>
#include <vector>

#include "adventure/analysis/solver.hpp"
#include "adventure/analysis/stuck.hpp"
#include "dungeon/model/adventure/world.hpp"

namespace dungeon::adventure {

/// What playing a world in every way shows to be wrong with it. The loader reports the rest.
struct Findings {
  std::vector<Diagnostic> warnings;
  Solution solution;
  /// There may be places to get stuck that are not among the warnings.
  bool stuck_search_stopped = false;
};

/// Warns of rooms that cannot be reached, keys that cannot be had and exits that nothing opens,
/// and, if the world can be won, of places to get stuck.
Findings check(const World& world, SolverLimits limits = {}, Work stuck_limit = stuck_search_limit);

/// The warning that play begins with if there is plainly no way to win. It takes linear time, and
/// so misses some worlds that `check` proves unwinnable.
std::optional<Diagnostic> ending_out_of_reach(const World& world);

}  // namespace dungeon::adventure
