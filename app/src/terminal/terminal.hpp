#pragma once

#include <functional>

#include "dungeon/controller/play.hpp"

namespace dungeon::app {

/// Called when a wait for the player is over, and before anything is done with what they typed.
using OnInput = std::function<void()>;

/// Whether terminfo knows this kind of terminal, and how to move its cursor.
bool can_show_a_screen();

// Each plays a game that has not ended, until the player leaves it.
NextGame play_on_screen(DungeonSession& session, Storage& storage, const OnInput& on_input);
NextGame play_by_lines(Interpreter& interpreter, Storage& storage, const OnInput& on_input);

}  // namespace dungeon::app
