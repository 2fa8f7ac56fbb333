#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace dungeon::app::contest {

struct Entrant {
  /// Its file's name. A bot that plays alone has none.
  std::string name;
  std::vector<std::string> command;
  /// If so, a command that cannot be run is the bot's fault, and not the teacher's.
  bool runs_itself = false;
};

/// Each file of a folder that is not hidden, by name. `runner` is given the file as its last word.
/// With no runner, a file must be Python or a program. Says which are passed over.
std::vector<Entrant> entrants_in(const std::filesystem::path& folder,
                                 const std::vector<std::string>& runner);

}  // namespace dungeon::app::contest
