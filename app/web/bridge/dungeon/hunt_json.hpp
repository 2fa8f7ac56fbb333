#pragma once

#include "../calls.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"

namespace dungeon::web {

/// What a hunt's board needs besides the map. Null in any other game.
Json hunt_json(const DungeonSession& session);
/// As far as the shot's own stop.
Json flight_json(const AimedShot& aim, const DungeonSession& session);

}  // namespace dungeon::web
