#pragma once

#include <cstdint>
#include <vector>

#include "maze/layout.hpp"

namespace dungeon::maze {

/// The shortest walks that fetch a puzzle's treasure and then reach the end, as if there were no
/// Otyughs: a travelling salesman's table, after Held and Karp. Empty outside a puzzle.
class TreasureTour {
 public:
  /// Places with treasure, a bit for each.
  using Set = std::uint32_t;
  /// The table doubles with each.
  static constexpr int most_treasures = 12;

  explicit TreasureTour(const Layout& layout);

  Set all() const { return (Set{1} << places_.size()) - 1; }
  /// The treasure at a location, if there is any.
  Set at(Index location) const;
  /// The moves and pickups of the shortest walk from a location. 0 if nothing is left to fetch.
  int actions(Index from, Set left) const;

 private:
  std::vector<Index> places_;
  /// For each place with treasure, the moves to it from everywhere.
  std::vector<std::vector<int>> moves_to_;
  /// For each place with treasure, the actions from there, by the set that is left after it.
  std::vector<std::vector<int>> onwards_;
};

}  // namespace dungeon::maze
