#include "maze/solving/lower_bound.hpp"

#include <algorithm>
#include <limits>

namespace dungeon::maze {

TreasureTour::TreasureTour(const Layout& layout) {
  for (Index at = 0; layout.goal == Goal::all_treasure && at < layout.contents.size(); ++at) {
    if (layout.contents[at].has_treasure()) {
      places_.push_back(at);
      std::vector<int>& moves = moves_to_.emplace_back(ways_to(at, layout, Measure::moves).cost);
      // Longer than any way, and yet safe to add up.
      std::ranges::replace(moves, WaysToEnd::cut_off, most_locations);
      onwards_.push_back({moves[layout.end]});
    }
  }
  // Each set comes after all its subsets, which are all that it reads.
  for (Set left = 1; left <= all(); ++left) {
    for (std::size_t i = 0; i < places_.size(); ++i) {
      onwards_[i].push_back(actions(places_[i], left));
    }
  }
}

TreasureTour::Set TreasureTour::at(Index location) const {
  const auto found = std::ranges::find(places_, location);
  return found == places_.end() ? 0 : Set{1} << (found - places_.begin());
}

int TreasureTour::actions(Index from, Set left) const {
  int fewest = left == 0 ? 0 : std::numeric_limits<int>::max();
  for (std::size_t next = 0; next < places_.size(); ++next) {
    if (const Set bit = Set{1} << next; (left & bit) != 0) {
      fewest = std::min(fewest, moves_to_[next][from] + 1 + onwards_[next][left ^ bit]);
    }
  }
  return fewest;
}

LowerBound::LowerBound(const Layout& layout, const WaysToEnd& shots)
    : moves_{ways_to_end(layout, Measure::moves).cost},
      moves_and_shots_{ways_to_end(layout, Measure::moves_and_shots).cost},
      shots_{shots.cost} {
  for (const Contents& contents : layout.contents) {
    largest_pile_ = std::max<int>(largest_pile_, contents.arrows);
  }
}

}  // namespace dungeon::maze
