#pragma once

#include <optional>
#include <vector>

#include "maze/maze_action.hpp"
#include "maze/solving/kill_order.hpp"

namespace dungeon::maze {

/// The actions that carry out a kill order: go to each cave in turn, after fetching the nearest
/// arrows if those in hand are too few. Nothing if the budget runs out.
std::optional<std::vector<Action>> walk_through(const Layout& layout, const KillOrder& order,
                                                WorkBudget budget);

}  // namespace dungeon::maze
