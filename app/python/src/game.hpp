#pragma once

#include <string>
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
  DungeonSession& dungeon() { return as<DungeonSession>("an adventure, not a dungeon"); }
  AdventureSession& adventure() { return as<AdventureSession>("a dungeon, not an adventure"); }

  template <class Kind>
  Kind& as(const std::string& or_else) {
    return std::holds_alternative<Kind>(any) ? std::get<Kind>(any)
                                             : throw Error{"this game is " + or_else};
  }

  AnySession any;
  bool unaided;
  Interpreter interpreter{any, {.unaided = unaided}};
};

/// Adds to `dungeon._core`, which is private to the package, whose Python gives it its manners.
void bind_environments(nanobind::module_& module);

}  // namespace dungeon::python
