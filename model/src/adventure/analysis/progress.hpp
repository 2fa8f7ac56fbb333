#pragma once

#include <cstdint>
#include <vector>

#include "adventure/analysis/state_space.hpp"

namespace dungeon::adventure {

/// Counts what has been gained for good: exits opened, flags that nothing clears, and items picked
/// up that will never lie in a room again. No move of the move set lowers the count.
class Progress {
 public:
  /// The space must outlive this.
  Progress(const StateSpace& space, MoveSet move_set);

  bool rises(StateId from, StateId to) const;

 private:
  /// Relative to the opening, so it is negative if the player has dropped what they began with.
  std::int64_t count(SituationId situation) const;
  int worth(ItemId item, ItemLocation location) const;

  const StateSpace& space_;
  std::vector<bool> put_down_;
  std::vector<bool> removed_;
  std::vector<bool> cleared_;
};

}  // namespace dungeon::adventure
