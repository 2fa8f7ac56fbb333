#pragma once

#include <cstdint>
#include <optional>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/layout.hpp"
#include "maze/solving/solver.hpp"
#include "work_budget.hpp"

// docs/fair-games.md defines grades and guess-free. A unit of work is a place looked at.
namespace dungeon::maze {

/// The grade of the pits, with the Otyughs ignored. Nothing if no skill up to `highest` meets the
/// goal, or if the budget runs out.
std::optional<Grade> grade_pits(const Layout& layout, Skill highest, WorkBudget& budget);

/// Whether the careful player always wins, at `skill` and at each above it. `skill` must be enough
/// to get past the pits.
Finding is_guess_free(const Layout& layout, Skill skill, WorkBudget& budget);

/// Both of those. The answer depends on nothing but the arguments.
Grading grade(const Layout& layout, WorkBudget& budget);
Grading grade(const Layout& layout);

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
