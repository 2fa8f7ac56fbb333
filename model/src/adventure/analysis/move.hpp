#pragma once

#include <compare>
#include <cstdint>

#include "adventure/state.hpp"

namespace dungeon::adventure::analysis {

/// An action by number, small enough to keep for every state of a search.
struct SolverMove {
  enum class Kind : std::uint8_t {
    go,          // an exit
    unlock,      // an exit, and the name of a key
    enter_code,  // an exit
    take,        // an item, and its `which`
    drop,        // an item, and its `which`
    put,         // an item, and its holder
    use,         // an item, and its `which`
    phrase,      // an action of the world, and which of its phrases
    trigger,     // an action of the world, and which of its triggers
    wait,
  };

  Kind kind = Kind::wait;
  std::uint32_t subject = 0;
  std::uint32_t detail = 0;

  bool is_about_an_exit() const { return kind <= Kind::enter_code; }
  bool puts_down() const { return kind == Kind::drop || kind == Kind::put; }

  auto operator<=>(const SolverMove&) const = default;
};

Action action_of(const State& game, SolverMove move);

/// The trigger of a `put` move.
Trigger putting(const Definition& world, ItemId item, ItemId holder);

}  // namespace dungeon::adventure::analysis
