#pragma once

#include "../calls.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"

namespace dungeon::web {

/// Gives the `Command` of ../../src/core/dungeon_calls.ts to the handler, and returns its reply as
/// an `Outcome`.
Json outcome_of(const Json& command, DungeonSession& session);

}  // namespace dungeon::web
