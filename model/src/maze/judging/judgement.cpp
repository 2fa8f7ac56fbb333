#include "maze/judging/judgement.hpp"

#include <variant>

#include "maze/advice/advice.hpp"
#include "maze/game.hpp"
#include "maze/solving/ways_to_end.hpp"
#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

/// A hint may read all that the player knows.
std::size_t work_of_a_hint(const Knowledge& knowledge) {
  constexpr std::size_t per_turn = 50;
  constexpr std::size_t per_fact = 5;
  return per_turn + (per_fact * (knowledge.visited().size() + knowledge.clues().size()));
}

}  // namespace

Fairness follow_hints(const SharedLayout& layout, WorkBudget& budget) {
  Game game{layout};
  int actions = 0;
  for (; game.status() == Status::playing; ++actions) {
    if (budget.exhausted()) {
      return {Finding::unknown, actions};
    }
    budget.spend(work_of_a_hint(game.knowledge()));
    const DungeonHint advice = advise(game.knowledge());
    if (advice.risky) {
      return {Finding::no, actions};
    }
    game.apply(advice.action);
  }
  return {game.status() == Status::won ? Finding::yes : Finding::no, actions};
}

Judgement judge(const SharedLayout& layout, const JudgingLimits& limits) {
  Judgement judgement;
  judgement.distance = ways_to_end(*layout, Measure::moves).cost[layout->start];

  const DungeonSolution solution = solve(*layout, limits.solver);
  judgement.winnable = std::visit(Overloaded{[](const SureWin&) { return Finding::yes; },
                                             [](const NoSureWin&) { return Finding::no; },
                                             [](Undecided) { return Finding::unknown; }},
                                  solution);
  // A fair game is a sure win, so where there is none the hints need not be tried.
  if (judgement.winnable == Finding::no) {
    judgement.fair = Finding::no;
    return judgement;
  }
  judgement.par = par_of(solution);

  WorkBudget budget{limits.hints};
  const Fairness fairness = follow_hints(layout, budget);
  judgement.fair = fairness.fair;
  if (fairness.fair == Finding::yes) {
    judgement.hinted_actions = fairness.actions;
    judgement.winnable = Finding::yes;
  }
  return judgement;
}

}  // namespace dungeon::maze
