#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "maze/solving/ways_to_end.hpp"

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

/// Never more than the actions that a sure win still takes, which is what A* needs.
///
/// The ways to the end are measured once, with every Otyugh alive. A way that is cheaper now must
/// pass through a cleared cave, and from the last such cave it costs what it always did.
class LowerBound {
 public:
  /// The least that Otyughs add to the way, from any cave cleared so far.
  struct Cleared {
    int delay = WaysToEnd::cut_off;
    int shots = WaysToEnd::cut_off;
  };

  /// `shots` is measured in shots, and must outlive this.
  LowerBound(const Layout& layout, const WaysToEnd& shots);

  Cleared including(Index cave, Cleared cleared) const {
    return {std::min(cleared.delay, moves_and_shots_[cave] - moves_[cave]),
            std::min(cleared.shots, shots_[cave])};
  }

  /// `tour` is the fewest moves and pickups that the treasure left takes, on the way to the end.
  int actions_left(Index at, int arrows, Cleared cleared, int tour) const {
    const Cleared least = including(at, cleared);
    const int pickups = (std::max(least.shots - arrows, 0) + largest_pile_ - 1) / largest_pile_;
    return std::max(moves_[at] + least.delay, tour + least.shots) + pickups;
  }

 private:
  std::vector<int> moves_;
  std::vector<int> moves_and_shots_;
  const std::vector<int>& shots_;
  int largest_pile_ = 1;
};

}  // namespace dungeon::maze
