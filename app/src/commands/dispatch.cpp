#include <algorithm>
#include <iostream>

#include <fmt/format.h>
#include <unistd.h>

#include "commands/command_list.hpp"
#include "commands/commands.hpp"
#include "commands/help.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "text/names.hpp"
#include "text/numbers.hpp"
#include "text/printable.hpp"

namespace dungeon::app {
namespace {

/// The command that the first word names, if any. That word is then dropped.
const ProgramCommand* take_command(Arguments& arguments) {
  for (const ProgramCommand& command : program_commands()) {
    if (!arguments.words().empty() && arguments.words().front() == command.name) {
      arguments.drop_first_word();
      return &command;
    }
  }
  return nullptr;
}

/// Otherwise a slip in a command would be reported as a missing world, or as one setting too many.
void reject_misspelt_command(const std::string& word) {
  if (::access(word.c_str(), F_OK) == 0 ||
      std::ranges::find(bundled_worlds(), word, &BundledWorld::name) != bundled_worlds().end()) {
    return;
  }
  std::vector<std::string> names{"--help", "--version"};
  for (const ProgramCommand& command : program_commands()) {
    names.emplace_back(command.name);
  }
  if (const auto meant = word == "help" ? names.front() : text::likely_meant(word, names)) {
    throw Failure{fmt::format("{} is not a command, a file or a bundled world; did you mean {}?",
                              text::in_quotes(word), *meant)};
  }
}

void reject_foreign_options(const ProgramCommand& command, const Arguments& arguments) {
  for (const std::string& option : arguments.options_given()) {
    if (std::ranges::find(command.options, option) == command.options.end()) {
      throw Failure{fmt::format("--{0} is not an option of {1}; usage: dungeon {1} {2}", option,
                                command.name, command.usage)};
    }
  }
}

}  // namespace

ExitCode run_command_line(const std::vector<std::string>& command_line) {
  Arguments arguments{command_line, program_options()};
  const ProgramCommand* named = take_command(arguments);
  if (arguments.has("help")) {
    std::cout << (named != nullptr ? command_help(*named) : program_help());
    return ExitCode::done;
  }
  if (arguments.has("version")) {
    std::cout << "dungeon " DUNGEON_VERSION "\n";
    return ExitCode::done;
  }
  if (named == nullptr && !arguments.words().empty() &&
      !text::number_in(arguments.words().front())) {
    reject_misspelt_command(arguments.words().front());
  }
  const ProgramCommand& command = named != nullptr ? *named : program_commands().front();
  reject_foreign_options(command, arguments);
  return command.run(arguments);
}

}  // namespace dungeon::app
