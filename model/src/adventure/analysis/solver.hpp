#pragma once

#include <cstdint>
#include <vector>

#include "adventure/engine.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure {

/// `unwinnable` is a proof. `undecided` means that the search stopped at its budget.
enum class Verdict : std::uint8_t { winnable, unwinnable, undecided };

struct Solution {
  Verdict verdict = Verdict::undecided;
  /// They win: they have been played through the engine.
  std::vector<Action> actions;
  bool proved_shortest = false;
};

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
Solution solve(const Engine& from, SolverLimits limits = {});

}  // namespace dungeon::adventure
