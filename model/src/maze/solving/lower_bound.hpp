#pragma once

#include <algorithm>
#include <vector>

#include "maze/solving/ways_to_end.hpp"

namespace dungeon::maze {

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
  LowerBound(const Layout& layout, const WaysToEnd& shots)
      : moves_{ways_to_end(layout, Measure::moves).cost},
        moves_and_shots_{ways_to_end(layout, Measure::moves_and_shots).cost},
        shots_{shots.cost} {
    for (const Contents& contents : layout.contents) {
      largest_pile_ = std::max<int>(largest_pile_, contents.arrows);
    }
  }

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
