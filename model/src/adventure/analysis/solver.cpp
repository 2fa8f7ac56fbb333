#include "adventure/analysis/solver.hpp"

#include <stdexcept>

#include "adventure/analysis/guided_search.hpp"
#include "adventure/analysis/shortest_path.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/turn.hpp"

namespace dungeon::adventure {
namespace analysis {
namespace {

// Enough to visit every room once, and to follow a few plans that use every rule.
constexpr Work touring_per_rule = 4;
constexpr Work planning_per_rule = 32;

AdventureSolution played_through(const State& from, const Rulebook& book, const Path& path,
                                 const Goal& goal, bool proved_shortest) {
  AdventureSolution solution{Verdict::winnable, {}, proved_shortest};
  State game = from;
  for (const Step& step : path) {
    solution.actions.push_back(public_form(game, book.moves.unpack(step.move)));
    take_turn(game, decide(game, solution.actions.back()));
  }
  if (!reaches(from, solution.actions, goal)) {
    throw std::logic_error{"the solver's answer does not work when it is played"};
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

AdventureSolution solve(const State& from, const Rulebook& book, const Goal& goal,
                        SolverLimits limits, std::span<const Action> earlier) {
  if (from.status() != Status::playing) {
    const bool is_met = goal.is_met(from, nullptr);
    return {is_met ? Verdict::winnable : Verdict::unwinnable, {}, is_met};
  }
  GuidedSearch search{from, book, goal};
  return solve(search, from, book, goal, limits, earlier);
}

AdventureSolution solve(GuidedSearch& search, const State& from, const Rulebook& book,
                        const Goal& goal, SolverLimits limits, std::span<const Action> earlier) {
  WorkBudget budget{limits.for_any_win + (planning_per_rule * book.rules.size())};
  if (search.is_hopeless(StateSpace::start, budget)) {
    return {Verdict::unwinnable, {}, false};
  }
  SearchResult result =
      find_shortest_path(search.space(), search.actions_planned(),
                         limits.for_shortest_win + (touring_per_rule * book.rules.size()));
  if (result.path) {
    return played_through(from, book, *result.path, goal, true);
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
  const Path path = shortened(search.space(), *result.path, WorkBudget{limits.for_any_win / 8});
  return played_through(from, book, path, goal, false);
}

}  // namespace analysis

AdventureSolution solve(const State& from, SolverLimits limits,
                        std::span<const Action> earlier_win) {
  return analysis::solve(from, analysis::rulebook_of(from), {}, limits, earlier_win);
}

}  // namespace dungeon::adventure
