#pragma once

#include <utility>

#include <nanobind/nanobind.h>

#include "dungeon/controller/interpreter.hpp"

namespace dungeon::python {

/// A session of either kind, together with the interpreter that refers to it.
struct Game {
  Game(AnySession start, bool is_unaided) : any{std::move(start)}, unaided{is_unaided} {}
  Game(const Game& other) : Game{other.any, other.unaided} {}
  Game& operator=(const Game&) = delete;

  Session& session() { return session_of(any); }
  bool is_dungeon() const { return std::holds_alternative<DungeonSession>(any); }
  DungeonSession& dungeon() {
    if (!is_dungeon()) {
      throw Error{"this game is an adventure, not a dungeon"};
    }
    return std::get<DungeonSession>(any);
  }

  AdventureSession& adventure() {
    if (is_dungeon()) {
      throw Error{"this game is a dungeon, not an adventure"};
    }
    return std::get<AdventureSession>(any);
  }

  AnySession any;
  bool unaided;
  Interpreter interpreter{any, {.unaided = unaided}};
};

/// Adds to `dungeon._core`, which is private to the package, whose Python gives it its manners.
void bind_environments(nanobind::module_& module);

}  // namespace dungeon::python
