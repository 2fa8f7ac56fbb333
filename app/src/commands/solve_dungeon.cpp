#include <iostream>

#include "commands/commands.hpp"
#include "dungeon/dungeon.hpp"
#include "options/game_argument.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

ExitCode run_solve_dungeon(const Arguments& arguments) {
  const DungeonSolution solution = dungeon_in(arguments).solve();
  const auto* win = std::get_if<SureWin>(&solution);
  if (win == nullptr) {
    notice(maze::verdict_on(solution));
    return std::holds_alternative<NoSureWin>(solution) ? ExitCode::answer_is_no
                                                       : ExitCode::undecided;
  }
  for (const DungeonAction& action : win->actions) {
    std::cout << maze::spell(action) << '\n';
  }
  if (std::cout.flush()) {
    notice(maze::verdict_on(solution));
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
