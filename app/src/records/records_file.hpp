#pragma once

#include <chrono>
#include <string>

#include "dungeon/model/maze/records.hpp"

// The player's records, in the state folder. Whatever fails throws an Error, and leaves the file
// as it was. A damaged file is set aside with a notice, and a later release's is a failure.
namespace dungeon::app {

/// How long to wait for the lock. The wait has an end, since its holder may have been suspended.
using Patience = std::chrono::milliseconds;
inline constexpr Patience usual_patience{3000};

struct RecordsAreLocked : Error {
  using Error::Error;
};

/// The records in any file. The Error is about what it holds, or its size.
Expected<Records> read_records_file(const std::string& path);

/// It makes no file or folder, if there are no records yet.
Records load_records(Patience patience = usual_patience);

/// Adds these to the stored records, and returns the sum. No other game comes in between, and the
/// disk has them by then.
Records add_to_records(const Records& more, Patience patience = usual_patience);

/// What the remembered saves say of the player's puzzles. A finished game stays among them until
/// the records have it.
Records records_in_saves();

}  // namespace dungeon::app
