#pragma once

#include "dungeon/controller/interpreter.hpp"
#include "options/arguments.hpp"

namespace dungeon::app {

enum class Mode { piped, terminal, screen, json };
enum class GameKind { dungeon, puzzle, adventure };

GameKind kind_of(const AnySession& game);
/// A puzzle can after a death too, since undoing it costs only a star.
bool can_go_on(const AnySession& game);

/// Throws a Failure if the options ask for a mode that cannot be had.
Mode mode_for(const Arguments& arguments, GameKind kind);

/// Whether a person is typing, whose game is therefore saved unasked and goes into the records.
bool is_played_by_hand(Mode mode);

InterpreterOptions interpreter_options(const Arguments& arguments, Mode mode);

}  // namespace dungeon::app
