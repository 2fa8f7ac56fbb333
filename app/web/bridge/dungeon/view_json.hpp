#pragma once

#include "../calls.hpp"
#include "dungeon/model/maze/records.hpp"

// A dungeon's values as the types of ../../src/core/dungeon_calls.ts.
namespace dungeon::web {

/// `map` is the session's own. Of its places, only those that differ from `before` are spelt out.
Json view_json(const DungeonSession& session, const DungeonMap& map, const DungeonMap& before);
Json hint_json(const DungeonHint& hint, const DungeonSession& session);
/// Gives the `Command` of ../../src/core/dungeon_calls.ts to the handler, and returns its reply as
/// an `Outcome`.
Json outcome_of(const Json& command, DungeonSession& session);
/// The request's `records`, which is null for a player who has none yet.
Records records_in(const Request& request);

}  // namespace dungeon::web
