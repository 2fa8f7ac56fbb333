#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/layout.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// The places that an imagined player has visited, with all their loot taken, and the places next
/// to those that are proved free of pits. Following is applied as each place is entered.
class Ground {
 public:
  /// Only the start. The layout must outlive this.
  explicit Ground(const Layout& layout);

  void enter(Index at);
  /// Enters the places that are free of pits until only the end is left, whatever lives in them.
  void spread(WorkBudget& budget);
  /// Frees all that counting proves, or failing that linking, if `highest` allows them. Returns the
  /// skill that freed something new.
  std::optional<Skill> deduce(Skill highest, WorkBudget& budget);

  bool contains(Index at) const { return known_[at] == Known::visited; }
  bool is_pit_free(Index at) const { return known_[at] != Known::nothing; }
  /// Those that are not visited.
  std::vector<Index> pit_free(WorkBudget& budget);
  int arrows_found() const { return arrows_found_; }
  /// Whether all the treasure that the layout's goal asks for has been visited.
  bool has_all_treasure() const { return treasures_left_ <= 0; }

 private:
  /// Each proof starts afresh from the drafts, so what was only `deduced` is no premise.
  enum class Known : std::uint8_t { nothing, deduced, followed, visited };

  /// Whether that is news.
  bool set_free(Index at, Known how);

  const Layout* layout_;
  std::vector<Known> known_;
  /// It may still list some that have been visited since.
  std::vector<Index> free_;
  std::vector<Index> with_a_draft_;
  int arrows_found_ = 0;
  int treasures_left_;
};

}  // namespace dungeon::maze
