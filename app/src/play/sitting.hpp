#pragma once

#include "adventure/game.hpp"
#include "maze/game.hpp"
#include "play/mode.hpp"
#include "saves/save_keeper.hpp"
#include "session/sequel.hpp"
#include "session/session.hpp"

namespace dungeon::app {

/// Plays one game until it ends or the player leaves.
Sequel play_sitting(Session<maze::Game>& session, SaveKeeper& keeper, Mode mode);
Sequel play_sitting(Session<adventure::Game>& session, SaveKeeper& keeper, Mode mode);

/// Plays the further games that a player asks for, if any, after one that began as `origin`.
void play_sequels(Sequel sequel, Origin origin, Mode mode);

/// Picks a seed, a fair one if it can, and reports it.
Deal pick_deal(const maze::Settings& settings);

}  // namespace dungeon::app
