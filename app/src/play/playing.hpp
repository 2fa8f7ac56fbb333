#pragma once

#include "dungeon/model/restore.hpp"
#include "play/mode.hpp"
#include "saves/save_keeper.hpp"

namespace dungeon::app {

/// Plays a game until it ends or the player leaves, and then any more that they ask for.
void play_games(AnySession& first, SaveKeeper& keeper, Mode mode, InterpreterOptions options);

}  // namespace dungeon::app
