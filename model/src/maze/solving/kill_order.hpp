#pragma once

#include <variant>
#include <vector>

#include "dungeon/model/maze/solution.hpp"
#include "maze/layout.hpp"
#include "maze/solving/ways_to_end.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// Caves to clear and enter, the end last. The arrows within reach always pay for the next one.
using KillOrder = std::vector<Index>;

using KillSearch = std::variant<KillOrder, NoSureWin, Undecided>;

/// Decides whether there is a sure win. Which Otyughs are dead settles where the player can go and
/// how many arrows they can hold, so only those sets are searched: 512 at most for ten Otyughs,
/// whatever the size of the dungeon. `shots` is measured in shots. Pits must be walled off.
KillSearch find_kill_order(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget);

}  // namespace dungeon::maze
