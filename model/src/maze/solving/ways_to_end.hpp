#pragma once

#include <limits>
#include <vector>

#include "maze/layout.hpp"

namespace dungeon::maze {

/// What makes one way to the end dearer than another.
enum class Measure { moves, shots, moves_and_shots };

/// The cheapest way to the end from everywhere, for a player with arrows enough to kill every
/// Otyugh on it. An Otyugh in the location that the way starts from is not counted.
struct WaysToEnd {
  /// The cost where no passage leads to the end, as only in a drawn map.
  static constexpr int cut_off = std::numeric_limits<int>::max();

  std::vector<int> cost;
  /// The location that the way enters first.
  std::vector<Index> next;
};

/// As if the end were at `end`.
WaysToEnd ways_to(Index end, const Layout& layout, Measure measure);

inline WaysToEnd ways_to_end(const Layout& layout, Measure measure) {
  return ways_to(layout.end, layout, measure);
}

}  // namespace dungeon::maze
