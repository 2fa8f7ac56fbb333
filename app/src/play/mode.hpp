#pragma once

#include "options/arguments.hpp"

namespace dungeon::app {

enum class Mode { piped, terminal, screen, json };

/// Throws a Failure if the options ask for a mode that cannot be had.
Mode mode_for(const Arguments& arguments, bool is_adventure);

/// Whether a person is typing, whose game is therefore saved unasked.
bool is_played_by_hand(Mode mode);

}  // namespace dungeon::app
