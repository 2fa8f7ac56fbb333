#pragma once

#include "maze/expedition.hpp"
#include "session/sequel.hpp"
#include "session/session.hpp"

namespace dungeon::app {

/// Throws a Failure if this kind of terminal cannot show a full screen.
void require_capable_terminal();

Sequel play_on_screen(Session<maze::Expedition>& session);

}  // namespace dungeon::app
