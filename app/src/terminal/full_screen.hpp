#pragma once

#include "maze/game.hpp"
#include "session/sequel.hpp"
#include "session/session_commands.hpp"

namespace dungeon::app {

/// Throws a Failure if this kind of terminal cannot show a full screen.
void require_capable_terminal();

/// Plays a game that has not ended, until the player leaves it.
Sequel play_on_screen(Session<maze::Game>& session, const Surroundings& surroundings);

}  // namespace dungeon::app
