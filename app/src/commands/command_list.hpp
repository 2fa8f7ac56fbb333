#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "failure.hpp"
#include "options/arguments.hpp"

namespace dungeon::app {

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

}  // namespace dungeon::app
