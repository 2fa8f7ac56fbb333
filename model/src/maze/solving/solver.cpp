#include "maze/solving/solver.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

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

DungeonSolution solve_without_pits(const Layout& layout, const SolverLimits& limits) {
  const WaysToEnd shots = ways_to_end(layout, Measure::shots);
  WorkBudget budget{limits.verdict};
  const KillSearch search = find_kill_order(layout, shots, budget);
  if (const auto* proof = std::get_if<NoSureWin>(&search)) {
    return *proof;
  }
  const auto* order = std::get_if<KillOrder>(&search);
  // A puzzle is small, so the search for par needs no walkthrough to fall back on.
  const bool is_puzzle = layout.goal == Goal::all_treasure;
  auto known = order != nullptr && !is_puzzle
                   ? walk_through(layout, *order, WorkBudget{limits.walkthrough})
                   : std::nullopt;
  const bool seeks_par =
      known ? layout.maze.grid().size() <= limits.par_locations : order != nullptr && is_puzzle;
  const int to_beat = known ? static_cast<int>(known->size()) : std::numeric_limits<int>::max();
  auto shorter = seeks_par ? shortest_win(layout, shots, to_beat, WorkBudget{limits.par_states})
                           : std::nullopt;
  if (shorter && !shorter->empty()) {
    return SureWin{*std::move(shorter), true};
  }
  return known ? DungeonSolution{SureWin{*std::move(known), shorter.has_value()}} : Undecided{};
}

}  // namespace

/// Dijkstra's search. A step costs at most three, so four queues in a ring take the place of a
/// heap.
WaysToEnd ways_to_end(const Layout& layout, Measure measure, std::optional<Index> end) {
  const Index goal = end.value_or(layout.end);
  const Index size = layout.maze.grid().size();
  WaysToEnd ways{std::vector<int>(size, WaysToEnd::cut_off), std::vector<Index>(size, goal)};
  ways.cost[goal] = 0;
  std::array<std::vector<Index>, hits_to_kill + 2> queues{{{goal}}};
  const auto queue_at = [&](int cost) -> auto& {
    return queues[static_cast<std::size_t>(cost) % queues.size()];
  };
  for (int cost = 0, highest = 0; cost <= highest; queue_at(cost++).clear()) {
    for (std::size_t next = 0; next < queue_at(cost).size(); ++next) {
      // The search spreads from the end, so the player walks into `at`, and kills what lives there.
      const Index at = queue_at(cost)[next];
      const int through = ways.cost[at] + (measure == Measure::shots ? 0 : 1) +
                          (measure == Measure::moves ? 0 : layout.contents[at].otyugh_health);
      for (const Move direction : layout.maze.exits(at)) {
        if (const Index from = layout.maze.beyond(at, direction); through < ways.cost[from]) {
          ways.cost[from] = through;
          ways.next[from] = at;
          queue_at(through).push_back(from);
          highest = std::max(highest, through);
        }
      }
    }
  }
  return ways;
}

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
  return win != nullptr && win->proved_shortest
             ? std::optional{static_cast<int>(win->actions.size())}
             : std::nullopt;
}

std::optional<int> par_of(const Layout& layout) {
  return layout.maze.grid().size() > SolverLimits{}.par_locations ? std::nullopt
                                                                  : par_of(solve(layout));
}

}  // namespace dungeon::maze
