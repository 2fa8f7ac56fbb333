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
};

/// The first is what runs when no command is named.
std::span<const ProgramCommand> program_commands();
std::span<const Option> program_options();

}  // namespace dungeon::app
