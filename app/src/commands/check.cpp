#include <iostream>

#include "commands/commands.hpp"
#include "commands/verdict_code.hpp"
#include "dungeon/dungeon.hpp"
#include "options/game_argument.hpp"

namespace dungeon::app {

ExitCode run_check(const Arguments& arguments) {
  const std::string& name = world_name_in(arguments);
  const LoadedWorld loaded = load_named_world(name);
  if (!loaded.world) {
    std::cout << adventure::check_report(name, loaded.diagnostics);
    return ExitCode::bad_input;
  }
  const Findings findings = check_world(*loaded.world);
  std::cout << adventure::check_report(name, loaded.diagnostics, findings);
  return exit_code_of(findings.solution.verdict);
}

}  // namespace dungeon::app
