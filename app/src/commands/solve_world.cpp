#include <iostream>

#include "adventure/analysis/solver.hpp"
#include "adventure/check_report.hpp"
#include "adventure/spelling.hpp"
#include "commands/commands.hpp"
#include "commands/verdict_code.hpp"
#include "options/game_argument.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

ExitCode run_solve_world(const Arguments& arguments) {
  adventure::Engine game{world_in(arguments)};
  const AdventureSolution solution = adventure::solve(game);

  // What a line means depends on what is at hand, so the game is played along.
  const adventure::LineReader reader{game};
  for (const adventure::Action& action : solution.actions) {
    std::cout << adventure::spell(reader, action) << '\n';
    game.apply(action);
  }
  if (!solution.proved_shortest) {
    notice(adventure::verdict_sentence(world_name_in(arguments), solution));
  }
  return exit_code_of(solution.verdict);
}

}  // namespace dungeon::app
