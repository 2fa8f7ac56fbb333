#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "dungeon/controller/interpreter.hpp"
#include "dungeon/model/restore.hpp"

namespace dungeon::python {

/// A session of either kind, together with the interpreter that refers to it.
class Game {
 public:
  Game(AnySession session, bool unaided)
      : session_{std::move(session)},
        unaided_{unaided},
        interpreter_{session_, {.unaided = unaided}} {}
  Game(const Game& other) : Game{other.session_, other.unaided_} {}
  Game& operator=(const Game&) = delete;

  Session& session() { return session_of(session_); }
  bool is_dungeon() const { return std::holds_alternative<DungeonSession>(session_); }
  bool is_unaided() const { return unaided_; }
  /// Each throws an Error if the game is of the other kind.
  DungeonSession& dungeon();
  AdventureSession& adventure();

  // Each of these gives the object of docs/json-protocol.md.
  std::string opening() const { return interpreter_.json(interpreter_.opening()); }
  std::string present() const { return interpreter_.json({}); }
  std::string answer(std::string_view line);
  /// For a command that the program gives, and not the player, so that `unaided` is no bar to it.
  std::string answer_aside(std::string_view line);

 private:
  AnySession session_;
  bool unaided_;
  Interpreter interpreter_;
};

}  // namespace dungeon::python
