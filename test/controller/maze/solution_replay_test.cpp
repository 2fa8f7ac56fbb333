#include <span>
#include <sstream>

#include <doctest/doctest.h>

#include "dungeon/controller/maze/dungeon_console_controller.hpp"
#include "maze/building/generator.hpp"
#include "maze/maze_engine.hpp"
#include "maze/maze_words.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

/// With no escapes, entering any living Otyugh's cave is death.
Status after_typing(Layout layout, std::span<const Action> actions) {
  layout.escapes = std::vector<bool>{};
  DungeonModel game = ModelAccess::model_of(std::make_shared<const Layout>(std::move(layout)));
  std::stringstream input;
  for (const Action& action : actions) {
    input << spell(action) << '\n';
  }
  std::ostringstream output;
  DungeonConsoleController{input, output}.play(game);
  return game.status();
}

}  // namespace

TEST_CASE("every solution, shortest or not, wins at the console with its last action") {
  for (const Settings& settings :
       {Settings{}, Settings{5, 4, false, 0, 0, 3}, Settings{10, 10, false, 0, 10, 10},
        Settings{8, 8, true, 20, 30, 30}, Settings{20, 30, false, 5, 25, 90}}) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      INFO(command_for({settings, seed}));
      const SharedLayout layout = generate({settings, seed});
      for (const SolverLimits& limits : {SolverLimits{.par_states = 5000}, {.par_locations = 0}}) {
        const DungeonSolution solution = solve(*layout, limits);
        if (const auto* win = std::get_if<SureWin>(&solution)) {
          const std::span actions{win->actions};
          CHECK(after_typing(*layout, actions) == Status::won);
          CHECK(after_typing(*layout, actions.first(actions.size() - 1)) != Status::won);
          ++wins;
        }
      }
    }
    CHECK(wins > 50);
  }
}

}  // namespace dungeon::maze
