#pragma once

#include "adventure/engine.hpp"
#include "dungeon/model/adventure/solution.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure {

/// The work allowed to each search, beyond what it takes to visit every room once. A step through
/// an open exit is one unit, and a turn of the engine a few. A search keeps under 100 bytes for
/// each.
struct SolverLimits {
  Work for_shortest_win = 2'000'000;
  Work for_any_win = 2'000'000;
};

/// A hint should come at once, and its win need not be the shortest.
inline constexpr SolverLimits hint_limits{.for_shortest_win = 20'000};

/// A win from the game as it stands: a shortest one if the limits allow. Taking the first action
/// and solving again, with the same limits, over and over, always reaches a win.
AdventureSolution solve(const Engine& from, SolverLimits limits = {});

}  // namespace dungeon::adventure
