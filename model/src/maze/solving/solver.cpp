#include "maze/solving/solver.hpp"

#include <limits>
#include <utility>

#include "maze/solving/kill_order.hpp"
#include "maze/solving/shortest_win.hpp"
#include "maze/solving/walkthrough.hpp"
#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

/// To one who sees the whole map a pit is a wall. It turns no arrow of theirs either, since they
/// shoot only from next door.
Layout with_pits_walled_off(Layout layout) {
  for (Index at = 0; at < layout.contents.size(); ++at) {
    for (const Move direction : layout.contents[at].pit ? layout.maze.exits(at) : Exits{}) {
      layout.maze.close(at, direction);
    }
  }
  return layout;
}

DungeonSolution spell_out(const Layout& layout, const WaysToEnd& shots, const KillOrder& order,
                          const SolverLimits& limits) {
  auto known = walk_through(layout, order, WorkBudget{limits.walkthrough});
  if (!known) {
    return Undecided{};
  }
  auto shorter = layout.maze.grid().size() > limits.par_locations
                     ? std::nullopt
                     : shortest_win(layout, shots, static_cast<int>(known->size()),
                                    WorkBudget{limits.par_states});
  return SureWin{std::move(shorter && !shorter->empty() ? *shorter : *known), shorter.has_value()};
}

/// A puzzle is small, so the search for par needs no walkthrough to fall back on.
DungeonSolution fetch_all_treasure(const Layout& layout, const WaysToEnd& shots,
                                   const SolverLimits& limits) {
  auto actions =
      shortest_win(layout, shots, std::numeric_limits<int>::max(), WorkBudget{limits.par_states});
  if (!actions || actions->empty()) {
    return Undecided{};
  }
  return SureWin{std::move(*actions), true};
}

DungeonSolution solve_without_pits(const Layout& layout, const SolverLimits& limits) {
  const WaysToEnd shots = ways_to_end(layout, Measure::shots);
  WorkBudget budget{limits.verdict};
  return std::visit(Overloaded{[&](const KillOrder& order) {
                                 return layout.goal == Goal::all_treasure
                                            ? fetch_all_treasure(layout, shots, limits)
                                            : spell_out(layout, shots, order, limits);
                               },
                               [](const NoSureWin& proof) -> DungeonSolution { return proof; },
                               [](Undecided) -> DungeonSolution { return Undecided{}; }},
                    find_kill_order(layout, shots, budget));
}

}  // namespace

DungeonSolution solve(const Layout& layout, const SolverLimits& limits) {
  if (layout.settings.pits == 0) {
    return solve_without_pits(layout, limits);
  }
  DungeonSolution solution = solve_without_pits(with_pits_walled_off(layout), limits);
  if (auto* proof = std::get_if<NoSureWin>(&solution);
      proof != nullptr && proof->cause == NoSureWin::Cause::cut_off) {
    proof->cause = NoSureWin::Cause::pits_in_the_way;
  }
  return solution;
}

Finding is_winnable(const Layout& layout, WorkBudget& budget) {
  const Layout walled = with_pits_walled_off(layout);
  return std::visit(Overloaded{[](const KillOrder&) { return Finding::yes; },
                               [](const NoSureWin&) { return Finding::no; },
                               [](Undecided) { return Finding::unknown; }},
                    find_kill_order(walled, ways_to_end(walled, Measure::shots), budget));
}

std::optional<int> par_of(const DungeonSolution& solution) {
  const auto* win = std::get_if<SureWin>(&solution);
  if (win == nullptr || !win->proved_shortest) {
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
