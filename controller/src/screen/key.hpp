#pragma once

#include <variant>

#include "dungeon/model/maze/move.hpp"

namespace dungeon::screen {

/// A byte as typed, or an arrow key.
using Key = std::variant<char, Move>;

inline constexpr char enter_key = '\n';
inline constexpr char escape_key = '\x1B';
inline constexpr char backspace_key = '\x7F';

}  // namespace dungeon::screen
