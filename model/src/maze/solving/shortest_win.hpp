#pragma once

#include <vector>

#include "dungeon/model/maze/solution.hpp"
#include "maze/maze_action.hpp"
#include "maze/solving/ways_to_end.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// A proved shortest sure win, or else, at the budget, the `known` one. A unit of work is a state.
/// `shots` is measured in shots.
SureWin shorten(const Layout& layout, const WaysToEnd& shots, std::vector<Action> known,
                WorkBudget budget);

}  // namespace dungeon::maze
