#pragma once

#include "adventure/engine.hpp"
#include "answer.hpp"

namespace dungeon::adventure {

/// The next step of a win from here, which is a spoiler. With no step to give, the command is empty
/// and the reason says why. Following one hint after another always reaches a win.
SpokenHint next_hint(const Engine& game);

}  // namespace dungeon::adventure
