// Finds the command that the words name, runs it, and reports what went wrong.

#include <algorithm>
#include <exception>
#include <filesystem>
#include <iostream>
#include <new>

#include "commands/commands.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "options/game_argument.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

bool takes_option(const ProgramCommand& command, std::string_view option) {
  return std::ranges::find(command.options, option) != command.options.end();
}

/// Whether a command's name, with nothing after it but options of play, is also that of a file.
bool means_a_file(const Arguments& arguments) {
  const auto is_for_play = [](const auto& option) {
    return takes_option(program_commands().front(), option.first);
  };
  std::error_code missing;
  const auto file = std::filesystem::status(arguments.words.front(), missing);
  return arguments.words.size() == 1 && arguments.command.empty() && exists(file) &&
         !is_directory(file) && std::ranges::all_of(arguments.options, is_for_play);
}

/// The command that the first word names, if any. That word is then dropped.
const ProgramCommand* take_command(Arguments& arguments) {
  for (const ProgramCommand& command : program_commands()) {
    if (!arguments.words.empty() && arguments.words.front() == command.name) {
      if (command.yields_to_a_file && means_a_file(arguments)) {
        notice("Playing the file named {0}. For the command {0}, run it from another folder.",
               command.name);
        return nullptr;
      }
      arguments.words.erase(arguments.words.begin());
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
    fail("{} is not a command, a file or a bundled world; did you mean {}?", in_quotes(word),
         *meant);
  }
}

/// After `--` comes a contest's bot. For any other command it only ends the options.
Arguments arguments_in(const std::vector<std::string>& command_line) {
  const auto dashes = std::ranges::find(command_line, "--");
  if (dashes == command_line.end() || command_line.front() != "contest") {
    return {command_line, program_options()};
  }
  Arguments arguments{{command_line.begin(), dashes}, program_options()};
  arguments.command.assign(dashes + 1, command_line.end());
  return arguments;
}

ExitCode run_command_line(const std::vector<std::string>& command_line) {
  Arguments arguments = arguments_in(command_line);
  const ProgramCommand* named = take_command(arguments);
  if (arguments.has("help")) {
    std::cout << (named != nullptr ? command_help(*named) : program_help());
    return ExitCode::done;
  }
  if (arguments.has("version")) {
    std::cout << "dungeon " DUNGEON_VERSION "\n";
    return ExitCode::done;
  }
  const ProgramCommand& command = named != nullptr ? *named : program_commands().front();
  if (takes_option(command, "level")) {
    expand_game_code(arguments, program_options());
  }
  if (named == nullptr && !arguments.words.empty() && !text::number_in(arguments.words.front())) {
    reject_misspelt_command(arguments.words.front());
  }
  for (const auto& [option, value] : arguments.options) {
    if (!takes_option(command, option)) {
      fail("--{0} is not an option of {1}; see dungeon {1} --help", option, command.name);
    }
  }
  return command.run(arguments);
}

ExitCode run_and_report(const std::vector<std::string>& command_line) {
  try {
    return run_command_line(command_line);
  } catch (const Error& error) {
    complain("{}", error.what());
    return error.kind() == Error::Kind::does_not_replay ? ExitCode::answer_is_no
                                                        : ExitCode::bad_input;
  } catch (const std::bad_alloc&) {
    complain("out of memory; try a smaller game, or allow the program more memory");
  } catch (const std::exception& fault) {
    // Catching it also runs the destructors that restore the terminal.
    complain("stopped by a fault in the program: {}", fault.what());
  }
  return ExitCode::bad_input;
}

}  // namespace
}  // namespace dungeon::app

int main(int argc, char** argv) {
  using namespace dungeon::app;
  StandardStreams streams;
  const ExitCode code = run_and_report({argv + 1, argv + argc});
  return static_cast<int>(streams.finish() ? code : ExitCode::bad_input);
}
