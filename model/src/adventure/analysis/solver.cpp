#include "adventure/analysis/solver.hpp"

#include <stdexcept>
#include <utility>

#include "adventure/analysis/guided_search.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/turn.hpp"

namespace dungeon::adventure {
namespace analysis {
namespace {

// Enough to visit every room once, and to follow a few plans that use every rule.
constexpr Work touring_per_rule = 4;
constexpr Work planning_per_rule = 32;

/// Searches breadth first from the start, so a path that it finds is a shortest one. It gives up
/// at once if the limit would not nearly pay for going on as widely to the depth that is expected.
SearchResult find_shortest_path(StateSpace& space, std::size_t expected_depth, Work limit) {
  // A search may narrow again, so it has to look far out of reach.
  constexpr Work margin = 32;
  WorkBudget budget{limit};
  std::uint32_t next_level = 1;
  Work spent_before_level = 0;
  SearchTree tree;
  tree.plant(StateSpace::start, StateSpace::start);
  for (std::uint32_t node = 0; node < tree.size(); ++node) {
    for (const Step step : space.steps_from(tree.state(node), ActionSet::complete, budget)) {
      if (step.to == StateSpace::goal_reached) {
        return {tree.path_to(node, step)};
      }
      tree.add(node, step, step.to);
    }
    if (budget.exhausted()) {
      return {};
    }
    if (node + 1 == next_level && expected_depth > 0 && tree.size() > next_level) {
      next_level = tree.size();
      const Work level = budget.spent() - std::exchange(spent_before_level, budget.spent());
      if (level * --expected_depth > margin * limit) {
        return {};
      }
    }
  }
  return {.is_exhausted = true};
}

/// The path without one step, and without those that are then refused, if it still gets there.
std::optional<Path> without_step(StateSpace& space, const Path& path, std::size_t omitted,
                                 WorkBudget& budget) {
  Path rest;
  StateId state = omitted == 0 ? StateSpace::start : path[omitted - 1].to;
  std::size_t next = omitted + 1;
  for (; next < path.size() && state != path[next - 1].to && state != StateSpace::goal_reached;
       ++next) {
    budget.spend(1);
    if (const auto to = space.after(state, *path[next].move, budget)) {
      rest.push_back({path[next].move, state = *to});
    }
  }
  if (state != StateSpace::goal_reached) {
    if (state != path[next - 1].to) {
      return std::nullopt;
    }
    rest.insert(rest.end(), path.begin() + static_cast<std::ptrdiff_t>(next), path.end());
  }
  rest.insert(rest.begin(), path.begin(), path.begin() + static_cast<std::ptrdiff_t>(omitted));
  return rest;
}

/// Leaves out the steps that a path can do without, as far as the budget allows. The last go first:
/// once a needless one is gone, those that only led up to it can go too.
Path shortened(StateSpace& space, Path path, WorkBudget budget) {
  for (std::size_t step = path.size(); step > 0 && !budget.exhausted();) {
    if (auto shorter = without_step(space, path, --step, budget)) {
      path = *std::move(shorter);
    }
  }
  return path;
}

AdventureSolution played_through(State game, const Path& path, const Goal& goal, bool is_shortest) {
  AdventureSolution solution{Verdict::winnable, {}, is_shortest};
  for (const Step& step : path) {
    const Decision decision =
        decide(game, solution.actions.emplace_back(public_form(game, *step.move)));
    if (!take_turn(game, decision).accepted ||
        (&step == &path.back() && !goal.is_met(game, decision.response))) {
      throw std::logic_error{"the solver's answer does not work when it is played"};
    }
  }
  return solution;
}

}  // namespace

bool reaches(State game, std::span<const Action> actions, const Goal& goal) {
  const Case* last = nullptr;
  for (const Action& action : actions) {
    const Decision decision = decide(game, action);
    if (!take_turn(game, decision).accepted) {
      return false;
    }
    last = decision.response;
  }
  return game.status() != Status::playing && goal.is_met(game, last);
}

AdventureSolution solve(GuidedSearch& search, SolverLimits limits,
                        std::span<const Action> earlier) {
  const State& from = search.game;
  const Goal& goal = search.goal;
  if (from.status() != Status::playing) {
    const bool is_met = goal.is_met(from, nullptr);
    return {is_met ? Verdict::winnable : Verdict::unwinnable, {}, is_met};
  }
  WorkBudget budget{limits.for_any_win + (planning_per_rule * search.book.rules.size())};
  if (search.is_hopeless(StateSpace::start, budget)) {
    return {Verdict::unwinnable, {}, false};
  }
  SearchResult result =
      find_shortest_path(search.space, search.actions_planned(),
                         limits.for_shortest_win + (touring_per_rule * search.book.rules.size()));
  if (result.path) {
    return played_through(from, *result.path, goal, true);
  }
  for (const auto rest : {earlier.subspan(earlier.empty() ? 0 : 1), earlier}) {
    if (!rest.empty() && reaches(from, rest, goal)) {
      return {Verdict::winnable, {rest.begin(), rest.end()}, false};
    }
  }
  if (!result.is_exhausted) {
    result = search.run(StateSpace::start, budget);
  }
  if (!result.path) {
    return {result.is_exhausted ? Verdict::unwinnable : Verdict::undecided, {}, false};
  }
  const Path path = shortened(search.space, *result.path, WorkBudget{limits.for_any_win / 8});
  return played_through(from, path, goal, false);
}

}  // namespace analysis

AdventureSolution solve(const State& from, SolverLimits limits,
                        std::span<const Action> earlier_win) {
  const analysis::Rulebook book = analysis::rulebook_of(from);
  analysis::GuidedSearch search{from, book};
  return analysis::solve(search, limits, earlier_win);
}

}  // namespace dungeon::adventure
