#include "model/maze/playing.hpp"

#include <doctest/doctest.h>

#include "maze/advice/advice.hpp"
#include "maze/building/drawing.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze::playing {

Game after(std::string_view drawing, std::initializer_list<Action> actions, Goal goal) {
  Game game{read_drawing(drawing, {true}, goal)};
  for (const Action& action : actions) {
    REQUIRE(game.apply(action).accepted);
  }
  return game;
}

void blunder_about(Game& game, Randomizer& dice) {
  for (std::uint64_t steps = dice.below(40); steps > 0; --steps) {
    const std::vector<Action> actions = game.legal_actions();
    const Action walk = Walk{all_moves.at(dice.below(all_moves.size()))};
    const Action hinted = treasure_kind.advise(game.knowledge()).action;
    const std::array choices{walk, walk, hinted, actions.at(dice.below(actions.size()))};
    const Game::Turn turn = game.apply(choices.at(dice.below(choices.size())));
    if (game.status() != Status::playing) {
      game.revert(turn.changes.front());
    }
  }
}

void wander(Game& game, std::uint64_t steps, Randomizer& dice) {
  for (; steps > 0; --steps) {
    const Move direction = all_moves.at(dice.below(all_moves.size()));
    if (game.knowledge().has_exit(direction) && !is_deadly(game, direction)) {
      game.apply(Walk{direction});
    }
  }
}

bool is_deadly(const Game& game, Move direction) {
  const Knowledge& known = game.knowledge();
  const Contents& there =
      game.engine().contents(known.grid().neighbour(known.position(), direction));
  return there.pit || there.otyugh_health > 0;
}

}  // namespace dungeon::maze::playing
