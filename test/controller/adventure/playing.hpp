#pragma once

#include <string>
#include <string_view>

#include "adventure/adventure_responder.hpp"
#include "session/adventure_state.hpp"

namespace dungeon::adventure {

/// A game that a test types into, one line at a time.
class Playing {
 public:
  /// The world must load, but may have warnings.
  explicit Playing(std::string_view json);

  /// The text of the answer.
  std::string type(std::string_view line);
  /// The plain spellings of the actions that the line got accepted, with "; " between them, or ""
  /// if it took no turn.
  std::string does(std::string_view line);

  const Engine& game() const { return engine_of(session_); }
  AdventureSession& session() { return session_; }
  AdventureResponder& interpreter() { return interpreter_; }
  std::string room() const { return session_.observe().room; }

 private:
  AdventureSession session_;
  AdventureResponder interpreter_{session_, {}};
};

/// A world that starts in `hall`, which has these fields. Its exits may lead to `yard`, from where
/// `south` leads back, to `pit`, which has no exits, or to `end`. `world` is more fields for the
/// top.
std::string hall_with(std::string_view fields, std::string_view world = "");

/// A hall of format version 2, with these items in hand and these lying there.
std::string hall_holding(std::string_view held, std::string_view lying);

}  // namespace dungeon::adventure
