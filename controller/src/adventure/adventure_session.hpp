#pragma once

#include "adventure/adventure_console.hpp"
#include "adventure/game.hpp"
#include "session/session_commands.hpp"

namespace dungeon {

/// An adventure's commands, played through a session, with `undo`, `save`, `hint` and `map` added.
class AdventureInterpreter : public adventure::Interpreter {
 public:
  AdventureInterpreter(Session<adventure::Game>& session, Surroundings surroundings);

  /// A resumed game does not say that the journey begins here.
  Answer<adventure::Event> opening() const { return Interpreter::opening(is_new_game_); }

 private:
  bool is_new_game_;
};

inline AdventureInterpreter interpreter_for(Session<adventure::Game>& session,
                                            Surroundings surroundings) {
  return {session, std::move(surroundings)};
}

void show(const Answer<adventure::Event>& answer, const AdventureInterpreter& game,
          std::ostream& output);

void play_commands(AdventureInterpreter& game, TypedInput& input, std::ostream& output,
                   bool at_terminal);

}  // namespace dungeon
