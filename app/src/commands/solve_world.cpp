#include <iostream>

#include "commands/commands.hpp"
#include "commands/verdict_code.hpp"
#include "dungeon/dungeon.hpp"
#include "options/game_argument.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

ExitCode run_solve_world(const Arguments& arguments) {
  const AdventureSession session{world_in(arguments)};
  const AdventureSolution solution = session.solve();
  for (const std::string& line : spell_walkthrough(session, solution.actions)) {
    std::cout << line << '\n';
  }
  if (!solution.proved_shortest) {
    notice(adventure::verdict_sentence(world_name_in(arguments), solution));
  }
  return exit_code_of(solution.verdict);
}

}  // namespace dungeon::app
