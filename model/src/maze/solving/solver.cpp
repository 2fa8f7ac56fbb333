#include "maze/solving/solver.hpp"

#include <utility>

#include "maze/solving/kill_order.hpp"
#include "maze/solving/shortest_win.hpp"
#include "maze/solving/walkthrough.hpp"
#include "overloaded.hpp"

namespace dungeon::maze {

DungeonSolution solve(const Layout& layout, const SolverLimits& limits) {
  const WaysToEnd shots = ways_to_end(layout, Measure::shots);
  const auto spell_out = [&](const KillOrder& order) -> DungeonSolution {
    auto actions = walk_through(layout, order, WorkBudget{limits.walkthrough});
    if (!actions) {
      return Undecided{};
    }
    if (layout.maze.grid().size() > limits.par_locations) {
      return SureWin{std::move(*actions), false};
    }
    return shorten(layout, shots, std::move(*actions), WorkBudget{limits.par_states});
  };
  WorkBudget budget{limits.verdict};
  return std::visit(
      Overloaded{spell_out, [](const auto& no_win) -> DungeonSolution { return no_win; }},
      find_kill_order(layout, shots, budget));
}

std::optional<int> par_of(const DungeonSolution& solution) {
  const auto* win = std::get_if<SureWin>(&solution);
  if (win == nullptr || !win->shortest) {
    return std::nullopt;
  }
  return static_cast<int>(win->actions.size());
}

std::optional<int> par_of(const Layout& layout) {
  if (layout.maze.grid().size() > SolverLimits{}.par_locations) {
    return std::nullopt;
  }
  return par_of(solve(layout));
}

}  // namespace dungeon::maze
