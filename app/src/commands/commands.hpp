#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/solution.hpp"
#include "messages.hpp"
#include "options/arguments.hpp"

namespace dungeon::app {

enum class ExitCode { done = 0, answer_is_no = 1, bad_input = 2, undecided = 3 };

constexpr ExitCode exit_code_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::winnable: return ExitCode::done;
    case Verdict::unwinnable: return ExitCode::answer_is_no;
    case Verdict::undecided: break;
  }
  return ExitCode::undecided;
}

struct ProgramCommand {
  std::string_view name;
  /// What follows the name in its usage line.
  std::string_view usage;
  std::string_view summary;
  /// What its own help page adds.
  std::string_view details;
  std::vector<std::string_view> options;
  ExitCode (*run)(const Arguments&);
  /// For a command that the first release lacked, where its bare name played a file of that name.
  bool yields_to_a_file = false;
};

/// The first is what runs when no command is named.
std::span<const ProgramCommand> program_commands();
std::span<const Option> program_options();

std::string program_help();
std::string command_help(const ProgramCommand& command);

// Each command writes its result to std::cout, and throws an Error if it cannot.
ExitCode run_play(const Arguments& arguments);
ExitCode run_resume(const Arguments& arguments);
ExitCode run_records(const Arguments& arguments);
ExitCode run_replay(const Arguments& arguments);
ExitCode run_solve(const Arguments& arguments);
ExitCode run_map(const Arguments& arguments);
ExitCode run_survey(const Arguments& arguments);
ExitCode run_contest(const Arguments& arguments);
ExitCode run_check(const Arguments& arguments);
ExitCode run_test(const Arguments& arguments);
ExitCode run_upgrade(const Arguments& arguments);
ExitCode run_worlds(const Arguments& arguments);

}  // namespace dungeon::app
