#pragma once

#include "dungeon/controller/interpreter.hpp"
#include "options/arguments.hpp"

namespace dungeon::app {

/// Plays the dungeons of `--games` by `--json`, one after another, until the input ends.
void play_series(const Arguments& arguments, InterpreterOptions options);

}  // namespace dungeon::app
