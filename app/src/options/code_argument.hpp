#pragma once

#include "options/arguments.hpp"

namespace dungeon::app {

/// If GAME is a code, a link or a shared result, puts the settings and options that it stands for
/// in its place. A mangled code throws a Failure.
void expand_game_code(Arguments& arguments);

}  // namespace dungeon::app
