#pragma once

#include <cstdint>
#include <optional>

#include "dungeon/model/maze/judgement.hpp"
#include "dungeon/model/maze/solution.hpp"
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

}  // namespace dungeon::maze
