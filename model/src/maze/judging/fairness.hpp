#pragma once

#include "maze/layout.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// `unknown` means that a search stopped at its budget.
enum class Finding { yes, no, unknown };

struct Fairness {
  /// Whether following the hint from the start wins, with no risky hint on the way.
  Finding fair = Finding::unknown;
  /// How many hints were followed to find that out.
  int actions = 0;
};

Fairness follow_hints(const SharedLayout& layout, WorkBudget& budget);

}  // namespace dungeon::maze
