#pragma once

#include "dungeon/model/maze/judgement.hpp"
#include "maze/layout.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

struct Fairness {
  /// Whether following the hint from the start wins, with no risky hint on the way.
  Finding fair = Finding::unknown;
  /// How many hints were followed to find that out.
  int actions = 0;
};

Fairness follow_hints(const SharedLayout& layout, WorkBudget& budget);

}  // namespace dungeon::maze
