#pragma once

#include <cstdint>

#include "maze/solving/solver.hpp"

namespace dungeon::maze {

struct Fairness {
  /// Whether following the hint from the start wins, with no risky hint on the way.
  Finding fair = Finding::unknown;
  /// How many hints were followed to find that out.
  int actions = 0;
};

Fairness follow_hints(const SharedLayout& layout, WorkBudget& budget);

struct JudgingLimits {
  SolverLimits solver;
  /// The work of following the hints.
  std::uint64_t hints = 200'000'000;
};

/// The answer depends on nothing but the arguments.
Judgement judge(const SharedLayout& layout, const JudgingLimits& limits = {});

}  // namespace dungeon::maze
