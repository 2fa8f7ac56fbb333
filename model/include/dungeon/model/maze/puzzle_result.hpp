#pragma once

#include <chrono>
#include <cstddef>
#include <vector>

#include "dungeon/model/maze/hunt.hpp"
#include "dungeon/model/maze/puzzle.hpp"

namespace dungeon {

/// How much of what a game asks for is done.
struct GoalProgress {
  int reached = 0;
  int parts = 1;

  bool is_reached() const { return reached == parts; }
};

/// How a puzzle has gone so far. Undo takes none of its tallies back.
struct PuzzleResult {
  PuzzleName name = {};
  /// Whether the player has left alive with all the treasure, or slain a hunt's every Otyugh.
  bool solved = false;
  /// One for solving it, two with no hint and no look at the whole map, and three if also at the
  /// first attempt, with no gamble and no death.
  int stars = 0;
  std::chrono::milliseconds time = {};
  std::size_t hints = 0;
  /// Steps into a place that might have been deadly, and a hunter's shots that might have missed.
  std::size_t gambles = 0;
  /// In a hunt, a miss counts as one.
  std::size_t deaths = 0;
  /// True unless Records have found otherwise.
  bool first_attempt = true;
  /// Of a hunt, in order.
  std::vector<KillStyle> kills = {};
  /// Whether play went on after the player had been shown the whole map.
  bool saw_map = false;

  bool operator==(const PuzzleResult&) const = default;
};

}  // namespace dungeon
