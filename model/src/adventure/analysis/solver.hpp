#pragma once

#include <span>

#include "adventure/analysis/rule.hpp"
#include "dungeon/model/adventure/solution.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure {

/// The work allowed to each search, beyond a little for each rule of the world. A search keeps
/// under 100 bytes for each unit.
struct SolverLimits {
  Work for_shortest_win = 2'000'000;
  Work for_any_win = 4'000'000;
};

/// A hint should come at once, and its win need not be the shortest.
inline constexpr SolverLimits hint_limits{.for_shortest_win = 20'000};

/// A win from the game as it stands: a shortest one if the limits allow. Failing that, it keeps to
/// an earlier win if that or the rest of it still works. So a player who takes the first action and
/// asks again, over and over, gets a shorter win each time.
AdventureSolution solve(const State& from, SolverLimits limits = {},
                        std::span<const Action> earlier_win = {});

namespace analysis {

class GuidedSearch;

/// The same for the goal of a search. `winnable` then means that the goal can be reached.
AdventureSolution solve(GuidedSearch& search, SolverLimits limits,
                        std::span<const Action> earlier = {});

/// Whether the engine accepts every action, and the last ends the game with the goal.
bool reaches(State game, std::span<const Action> actions, const Goal& goal);

}  // namespace analysis
}  // namespace dungeon::adventure
