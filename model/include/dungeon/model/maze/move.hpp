#pragma once

#include <array>
#include <cstdint>

namespace dungeon {

enum class Move : std::uint8_t { north, south, east, west };

/// In the order that exits are always listed.
inline constexpr std::array all_moves{Move::north, Move::south, Move::east, Move::west};

constexpr Move opposite(Move move) {
  constexpr std::array opposites{Move::south, Move::north, Move::west, Move::east};
  return opposites[static_cast<std::size_t>(move)];
}

}  // namespace dungeon
