// The commands that give a game away: solve and map.

#include <iostream>
#include <map>

#include "commands/commands.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "dungeon/view/maps.hpp"
#include "dungeon/view/wording.hpp"
#include "options/game_argument.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

ExitCode solve_dungeon(const Arguments& arguments) {
  const DungeonSolution solution = dungeon_in(arguments).solve();
  const auto* win = std::get_if<SureWin>(&solution);
  if (win == nullptr) {
    notice("{}", maze::verdict_on(solution));
    return std::holds_alternative<NoSureWin>(solution) ? ExitCode::answer_is_no
                                                       : ExitCode::undecided;
  }
  for (const DungeonAction& action : win->actions) {
    std::cout << maze::spell(action) << '\n';
  }
  if (std::cout.flush()) {
    notice("{}", maze::verdict_on(solution));
  }
  return ExitCode::done;
}

ExitCode solve_world(const Arguments& arguments) {
  const AdventureSession session{world_in(arguments)};
  const AdventureSolution solution = session.solve();
  for (const std::string& line : spell_walkthrough(session, solution.actions)) {
    std::cout << line << '\n';
  }
  if (!solution.proved_shortest) {
    notice("{}", adventure::verdict_sentence(world_name_in(arguments), solution));
  }
  return exit_code_of(solution.verdict);
}

}  // namespace

ExitCode run_solve(const Arguments& arguments) {
  return names_a_world(arguments) ? solve_world(arguments) : solve_dungeon(arguments);
}

ExitCode run_map(const Arguments& arguments) {
  if (arguments.words.empty() && !names_a_puzzle(arguments) && !arguments.has("drawing")) {
    fail(
        "GAME is missing; give six settings and a seed, as in "
        "dungeon map 5 4 true 5 50 3 --seed 42, a puzzle or a world");
  }
  const std::string name = text::ascii_lower(arguments.value("format").value_or("text"));
  const std::map<std::string_view, MapFormat> formats{{"text", MapFormat::text},
                                                      {"svg", MapFormat::svg},
                                                      {"json", MapFormat::json},
                                                      {"dot", MapFormat::dot},
                                                      {"drawing", MapFormat::drawing}};
  const auto print = [](std::string_view piece) { return static_cast<bool>(std::cout << piece); };
  const auto write = [&](const auto& game) {
    return write_whole_map(game, formats.at(name), print, locale_charset());
  };
  const bool is_world = names_a_world(arguments);
  if (!formats.contains(name) ||
      !(is_world ? write(world_in(arguments)) : write(dungeon_in(arguments)))) {
    fail("--format {} does not suit {}", in_quotes(name),
         is_world ? "a world; use text, svg or dot" : "a dungeon; use text, svg, json or drawing");
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
