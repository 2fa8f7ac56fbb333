#pragma once

#include <optional>
#include <vector>

#include "dungeon/model/adventure/solution.hpp"
#include "dungeon/model/adventure/world.hpp"

namespace dungeon {

/// What playing a world in every way shows to be wrong with it. The loader reports the rest.
struct Findings {
  std::vector<Diagnostic> warnings;
  AdventureSolution solution;
  /// There may be places to get stuck that are not among the warnings.
  bool stuck_search_stopped = false;
};

/// Searches for a win, and for what can never be reached, had or got out of.
Findings check_world(const World& world);

/// The warning that play begins with if there is plainly no way to win. It takes linear time, and
/// so misses some worlds that `check_world` proves unwinnable.
std::optional<Diagnostic> ending_out_of_reach(const World& world);

}  // namespace dungeon
