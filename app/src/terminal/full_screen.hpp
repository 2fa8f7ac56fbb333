#pragma once

#include "dungeon/controller/play.hpp"
#include "system/watched_input.hpp"

namespace dungeon::app {

/// Whether this kind of terminal can show a full screen.
bool is_capable_terminal();
/// Throws a Failure if it cannot.
void require_capable_terminal();

/// Plays a game that has not ended, until the player leaves it.
NextGame play_on_screen(DungeonSession& session, Storage& storage, const OnInput& on_input);

}  // namespace dungeon::app
