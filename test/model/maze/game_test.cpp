#include "maze/game.hpp"

#include <doctest/doctest.h>

#include "dungeon/model/maze/randomizer.hpp"
#include "maze/building/generator.hpp"

namespace dungeon::maze {

TEST_CASE("what the player knows of where they stand is true, through kills and undos") {
  int kills = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Game game{generate({{.percent = 100}, seed})};
    GameRandomizer random{seed};
    std::vector<Game::Change> history;
    for (int step = 0; step < 300; ++step) {
      std::vector<Action> actions = game.legal_actions();
      // Only short shots, so that enough of them kill.
      std::erase_if(actions, [](const Action& action) {
        return std::holds_alternative<Shoot>(action) && std::get<Shoot>(action).distance > 1;
      });
      if (actions.empty() || (!history.empty() && random.below(5) == 0)) {
        game.revert(history.back());
        history.pop_back();
      } else {
        history.push_back(game.apply(actions[random.below(actions.size())]).changes[0]);
      }
      REQUIRE(game.observe() == game.engine().sight());
    }
    kills += game.knowledge().kills();
  }
  CHECK(kills > 20);
}

}  // namespace dungeon::maze
