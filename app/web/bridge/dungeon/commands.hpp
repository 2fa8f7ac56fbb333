#pragma once

#include "../calls.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"

namespace dungeon::web {

/// Does what a tap asks for, and returns the `Outcome` of ../../src/core/dungeon_calls.ts. Unless
/// that is `accepted`, the session may have gone part of the way, and is to be thrown away.
Json carry_out(const Json& command, DungeonSession& session);

}  // namespace dungeon::web
