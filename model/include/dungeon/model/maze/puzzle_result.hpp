#pragma once

#include <chrono>
#include <cstddef>

#include "dungeon/model/maze/puzzle.hpp"

namespace dungeon {

/// How a puzzle has gone so far. Undo takes none of its tallies back.
struct PuzzleResult {
  PuzzleName name = {};
  /// Whether the player has left alive with all the treasure.
  bool solved = false;
  /// One for solving it, two with no hint, and three if also at the first attempt, with no gamble
  /// and no death.
  int stars = 0;
  std::chrono::milliseconds time = {};
  std::size_t hints = 0;
  /// Steps into a place that might have been deadly.
  std::size_t gambles = 0;
  std::size_t deaths = 0;
  /// True unless Records have found otherwise.
  bool first_attempt = true;

  bool operator==(const PuzzleResult&) const = default;
};

}  // namespace dungeon
