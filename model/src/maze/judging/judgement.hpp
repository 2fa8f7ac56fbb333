#pragma once

#include <cstdint>
#include <optional>

#include "maze/judging/fairness.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {

/// What kind of game a dungeon makes.
struct Judgement {
  /// The fewest moves from the start to the end, as if there were no Otyughs.
  int distance = 0;
  Finding winnable = Finding::unknown;
  Finding fair = Finding::unknown;
  /// The fewest actions of a sure win, if that is proved.
  std::optional<int> par;
  /// The actions that the hints take to win, if the dungeon is fair.
  std::optional<int> hinted_actions;
};

struct JudgingLimits {
  SolverLimits solver;
  /// The work of following the hints.
  std::uint64_t hints = 200'000'000;
};

/// The answer depends on nothing but the arguments.
Judgement judge(const SharedLayout& layout, const JudgingLimits& limits = {});

}  // namespace dungeon::maze
