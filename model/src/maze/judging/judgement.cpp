#include "maze/judging/judgement.hpp"

#include "maze/solving/ways_to_end.hpp"

namespace dungeon::maze {

Judgement judge(const SharedLayout& layout, const JudgingLimits& limits) {
  Judgement judgement;
  judgement.distance = ways_to_end(*layout, Measure::moves).cost[layout->start];

  // A fair game is a sure win, so where there is none the hints need not be tried.
  const DungeonSolution solution = solve(*layout, limits.solver);
  if (std::holds_alternative<NoSureWin>(solution)) {
    judgement.winnable = judgement.fair = Finding::no;
    return judgement;
  }
  judgement.par = par_of(solution);

  WorkBudget budget{limits.hints};
  const Fairness fairness = follow_hints(layout, budget);
  judgement.fair = fairness.fair;
  if (fairness.fair == Finding::yes) {
    judgement.hinted_actions = fairness.actions;
  }
  if (fairness.fair == Finding::yes || std::holds_alternative<SureWin>(solution)) {
    judgement.winnable = Finding::yes;
  }
  return judgement;
}

}  // namespace dungeon::maze
