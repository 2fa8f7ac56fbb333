#pragma once

#include "adventure/expedition.hpp"
#include "maze/expedition.hpp"
#include "play/mode.hpp"
#include "saves/save_keeper.hpp"
#include "session/sequel.hpp"
#include "session/session.hpp"

namespace dungeon::app {

/// Plays one game until it ends or the player leaves.
Sequel play_sitting(Session<maze::Expedition>& session, SaveKeeper& keeper, Mode mode);
Sequel play_sitting(Session<adventure::Expedition>& session, SaveKeeper& keeper, Mode mode);

/// Plays the further games that a player asks for, if any, after one that began as `origin`.
void play_sequels(Sequel sequel, Origin origin, Mode mode);

/// Picks a seed, a fair one if it can, and reports it.
maze::Deal pick_deal(const maze::Settings& settings);

}  // namespace dungeon::app
