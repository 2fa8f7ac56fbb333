#pragma once

#include <optional>
#include <variant>

#include "dungeon/model/maze/move.hpp"

namespace dungeon::screen {

struct Click {
  int x = 0;
  int y = 0;
  bool is_right_button = false;

  bool operator==(const Click&) const = default;
};

/// A byte as typed, an arrow key, or a press of the mouse.
using Key = std::variant<char, Move, Click>;

inline constexpr char enter_key = '\n';
inline constexpr char escape_key = '\x1B';
inline constexpr char backspace_key = '\x7F';

/// NUL for what is no byte.
constexpr char byte_of(Key key) {
  const char* byte = std::get_if<char>(&key);
  return byte != nullptr ? *byte : '\0';
}

constexpr std::optional<Move> direction_of(Key key) {
  switch (byte_of(key)) {
    case 'h': return Move::west;
    case 'j': return Move::south;
    case 'k': return Move::north;
    case 'l': return Move::east;
    default: break;
  }
  const Move* arrow = std::get_if<Move>(&key);
  return arrow != nullptr ? std::optional{*arrow} : std::nullopt;
}

}  // namespace dungeon::screen
