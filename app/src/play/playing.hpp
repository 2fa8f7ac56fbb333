#pragma once

#include "options/arguments.hpp"
#include "saves/save_keeper.hpp"

namespace dungeon::app {

enum class Mode { piped, terminal, screen, json };
enum class GameKind { dungeon, puzzle, adventure };

GameKind kind_of(const AnySession& game);
/// A puzzle can after a death too, since undoing it costs only a star.
bool can_go_on(const AnySession& game);

struct PlayStyle {
  Mode mode;
  /// Whether a person is typing, whose game is therefore saved unasked and goes into the records.
  bool by_hand;
  InterpreterOptions options;
};

/// Throws an Error if the options ask for a mode that cannot be had.
PlayStyle style_for(const Arguments& arguments, GameKind kind);

/// Plays a game until it ends or the player leaves.
NextGame play_game(AnySession& game, SaveKeeper& saves, const PlayStyle& style);
/// The same, and then any more that they ask for.
void play_games(AnySession& first, SaveKeeper& saves, const PlayStyle& style);

}  // namespace dungeon::app
