#pragma once

#include "../calls.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"

// A dungeon's values as the types of ../../src/core/dungeon_calls.ts.
namespace dungeon::web {

/// `map` is the session's own. Of its places, only those that differ from `before` are spelt out.
Json view_json(const DungeonSession& session, const DungeonMap& map, const DungeonMap& before);
Json hint_json(const DungeonHint& hint, const DungeonSession& session);
Place place_from(const Json& json);
Mark mark_from(const Json& json);
dungeon_action::Shoot shot_from(const Json& json);
DungeonAction action_from(const Json& json);

}  // namespace dungeon::web
