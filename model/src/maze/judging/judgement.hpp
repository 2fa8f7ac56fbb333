#pragma once

#include <cstdint>

#include "maze/judging/fairness.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {

struct JudgingLimits {
  SolverLimits solver;
  /// The work of following the hints.
  std::uint64_t hints = 200'000'000;
};

/// The answer depends on nothing but the arguments.
Judgement judge(const SharedLayout& layout, const JudgingLimits& limits = {});

}  // namespace dungeon::maze
