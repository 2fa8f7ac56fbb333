#pragma once

#include <optional>
#include <vector>

#include "dungeon/model/adventure/adventure_session.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"
#include "saving/step.hpp"

// Takes one line of a save in a session, and returns its events. Nothing if it is no step of that
// kind of game. A step that is refused adds no line to the session's own save.
namespace dungeon {

std::optional<std::vector<DungeonEvent>> take_step(const Step& step, DungeonSession& session);
std::optional<std::vector<AdventureEvent>> take_step(const Step& step, AdventureSession& session);

}  // namespace dungeon
