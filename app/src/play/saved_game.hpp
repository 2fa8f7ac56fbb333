#pragma once

#include <iosfwd>
#include <string>

#include "dungeon/model/restore.hpp"
#include "options/arguments.hpp"

// Opening a saved game that is named on the command line. Whatever is amiss throws a Failure.
namespace dungeon::app {

/// The one FILE among the words.
const std::string& save_name_in(const Arguments& arguments);

Restored restore_file(const std::string& path);
Restored replay_file(const std::string& path, std::ostream& output);
void mention_torn_line(const Restored& saved);

}  // namespace dungeon::app
