#pragma once

#include "maze/game.hpp"
#include "maze/maze_console.hpp"
#include "session/session_commands.hpp"

namespace dungeon {

/// The dungeon's commands, played through a session, with `undo`, `save`, `hint` and `map` added.
maze::Interpreter interpreter_for(Session<maze::Game>& session, Surroundings surroundings);

}  // namespace dungeon
