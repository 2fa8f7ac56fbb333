#pragma once

#include <ostream>

#include "session/sequel.hpp"
#include "session/session_commands.hpp"

// `show` and `play_commands` are each kind's own console, found by the type of the interpreter.
namespace dungeon {

/// Asks a dead player what they want. Nothing means undo.
std::optional<Sequel> ask_after_death(bool offer_new_game, TypedInput& input, std::ostream& output);

template <class Interpreter>
void play_piped(Interpreter& interpreter, TypedInput& input, std::ostream& output) {
  show(interpreter.opening(), interpreter, output);
  play_commands(interpreter, input, output, false);
}

/// As `play_piped`, but a death need not be the end.
template <Playable G, class Interpreter>
Sequel play_at_terminal(Session<G>& session, Interpreter& interpreter, TypedInput& input,
                        std::ostream& output) {
  const bool has_other_games = std::holds_alternative<Deal>(session.origin());
  show(interpreter.opening(), interpreter, output);
  while (true) {
    play_commands(interpreter, input, output, true);
    if (session.game().status() != Status::lost) {
      return Sequel::none;
    }
    if (const std::optional<Sequel> sequel = ask_after_death(has_other_games, input, output)) {
      return *sequel;
    }
    output << '\n';
    show(undo_command(session, interpreter), interpreter, output);
  }
}

}  // namespace dungeon
