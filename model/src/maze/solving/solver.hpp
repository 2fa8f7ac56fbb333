#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/layout.hpp"
#include "maze/maze_action.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// The work that each stage of the solver may do, beside a few passes over the dungeon.
struct SolverLimits {
  /// Steps in deciding whether there is a sure win.
  std::uint64_t verdict = 10'000'000;
  /// Locations looked at in spelling that win out.
  std::uint64_t walkthrough = 300'000'000;
  /// States in the search for a shortest one.
  std::uint64_t par_states = 500'000;
  /// In a dungeon of more locations, that search is not tried.
  Index par_locations = 1'000'000;
};

/// Sees the whole dungeon, and meets its goal. The answer depends on nothing but the arguments.
DungeonSolution solve(const Layout& layout, const SolverLimits& limits = {});

/// Whether a sure win reaches the end, without spelling one out.
Finding is_winnable(const Layout& layout, WorkBudget& budget);

/// The fewest actions of a sure win, if there is one and the number is proved.
std::optional<int> par_of(const DungeonSolution& solution);
/// The same, and at once for a dungeon too large to prove it in.
std::optional<int> par_of(const Layout& layout);

// The solver's stages. Pits must be walled off, and `shots` is measured in shots.

/// What makes one way to the end dearer than another.
enum class Measure { moves, shots, moves_and_shots };

/// The cheapest way to the end from everywhere, for a player with arrows enough to kill every
/// Otyugh on it. An Otyugh in the location that the way starts from is not counted.
struct WaysToEnd {
  /// The cost where no passage leads to the end, as only in a drawn map.
  static constexpr int cut_off = std::numeric_limits<int>::max();

  std::vector<int> cost;
  /// The location that the way enters first.
  std::vector<Index> next;
};

/// `end` is the layout's own, unless another is given.
WaysToEnd ways_to_end(const Layout& layout, Measure measure, std::optional<Index> end = {});

/// Caves to clear and enter, the end last. The arrows within reach always pay for the next one.
using KillOrder = std::vector<Index>;

using KillSearch = std::variant<KillOrder, NoSureWin, Undecided>;

/// Decides whether there is a sure win. Which Otyughs are dead settles where the player can go and
/// how many arrows they can hold, so only those sets are searched: 512 at most for ten Otyughs,
/// whatever the size of the dungeon.
KillSearch find_kill_order(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget);

/// The actions that carry out a kill order: go to each cave in turn, after fetching the nearest
/// arrows if those in hand are too few. Nothing if the budget runs out.
std::optional<std::vector<Action>> walk_through(const Layout& layout, const KillOrder& order,
                                                WorkBudget budget);

/// A shortest sure win that meets the layout's goal. No actions if none has fewer than `to_beat`,
/// and nothing if the search gave up. A unit of work is a state.
std::optional<std::vector<Action>> shortest_win(const Layout& layout, const WaysToEnd& shots,
                                                int to_beat, WorkBudget budget);

}  // namespace dungeon::maze
