#pragma once

#include <vector>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/layout.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// The places that an imagined player has visited, with all their loot taken.
class Ground {
 public:
  /// Only the start. The layout must outlive this.
  explicit Ground(const Layout& layout);

  void enter(Index at);

  bool contains(Index at) const { return visited_[at]; }
  const std::vector<bool>& visited() const { return visited_; }
  int arrows_found() const { return arrows_found_; }
  /// Whether all the treasure that the layout's goal asks for has been visited.
  bool has_all_treasure() const { return treasures_left_ <= 0; }

  /// The places next to the ground that a skill proves free of pits, in ascending order.
  std::vector<Index> pit_free(Skill skill, WorkBudget& budget);

 private:
  const Layout* layout_;
  std::vector<bool> visited_;
  /// Every visited place that still has an exit to an unvisited one, and perhaps some more.
  std::vector<Index> border_;
  int arrows_found_ = 0;
  int treasures_left_;
};

}  // namespace dungeon::maze
