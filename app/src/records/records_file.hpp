#pragma once

#include <functional>
#include <string>

#include "dungeon/model/maze/records.hpp"

// The player's records, in the state folder. Whatever fails throws a Failure, and leaves the file
// as it was. A damaged file is set aside with a notice, and a later release's is a failure.
namespace dungeon::app {

/// The cause to give for a file that is past the limit.
std::string records_too_large();

/// It makes no file or folder, if there are no records yet.
Records load_records();

/// Reads the records, lets `change` at them, and stores them if it returns true. No other game
/// comes in between, and the disk has them by the time that they are returned.
Records change_records(const std::function<bool(Records&)>& change);

}  // namespace dungeon::app
