#pragma once

#include "dungeon/controller/play.hpp"

namespace dungeon::app {

/// Throws a Failure if this kind of terminal cannot show a full screen.
void require_capable_terminal();

/// Plays a game that has not ended, until the player leaves it.
NextGame play_on_screen(DungeonSession& session, Storage& storage);

}  // namespace dungeon::app
