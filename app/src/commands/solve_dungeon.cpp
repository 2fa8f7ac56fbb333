#include <iostream>

#include "commands/commands.hpp"
#include "maze/maze_words.hpp"
#include "maze/solution_text.hpp"
#include "maze/solving/solver.hpp"
#include "options/game_argument.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

ExitCode run_solve_dungeon(const Arguments& arguments) {
  const DungeonSolution solution = maze::solve(*build_dungeon(deal_in(arguments)));
  const auto* win = std::get_if<SureWin>(&solution);
  if (win == nullptr) {
    notice(maze::verdict_on(solution));
    return std::holds_alternative<NoSureWin>(solution) ? ExitCode::answer_is_no
                                                       : ExitCode::undecided;
  }
  for (const maze::Action& action : win->actions) {
    std::cout << maze::spell(action) << '\n';
  }
  if (std::cout.flush()) {
    notice(maze::verdict_on(solution));
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
