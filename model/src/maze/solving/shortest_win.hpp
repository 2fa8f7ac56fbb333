#pragma once

#include <optional>
#include <vector>

#include "maze/maze_action.hpp"
#include "maze/solving/ways_to_end.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// A shortest sure win that meets the layout's goal. No actions if none has fewer than `to_beat`,
/// and nothing if the search gave up. A unit of work is a state. `shots` is measured in shots.
std::optional<std::vector<Action>> shortest_win(const Layout& layout, const WaysToEnd& shots,
                                                int to_beat, WorkBudget budget);

}  // namespace dungeon::maze
