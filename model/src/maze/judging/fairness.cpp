#include "maze/judging/fairness.hpp"

#include "maze/advice/advice.hpp"
#include "maze/game.hpp"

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

}  // namespace dungeon::maze
