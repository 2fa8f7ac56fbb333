#pragma once

#include <set>

#include "adventure/analysis/relaxed_plan.hpp"
#include "adventure/analysis/state_space.hpp"

namespace dungeon::adventure::analysis {

/// Carries out a relaxed plan in the real game, the nearest task first, for as long as it works.
/// Only if nothing else can be done from the start does it wait or make a risky move, and then it
/// stops, since the plan is out of date. The path may be empty, and may reach the goal.
Path follow_plan(StateSpace& space, StateId from, RelaxedPlan plan,
                 const std::set<SolverMove>& risky, WorkBudget& budget);

}  // namespace dungeon::adventure::analysis
