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
  const Layout& layout() const { return *layout_; }
  /// Whether all the treasure that the layout's goal asks for has been visited.
  bool has_all_treasure() const { return treasures_left_ <= 0; }

 protected:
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

/// The player by whom "guess-free" is defined, in docs/fair-games.md. They enter every place that
/// is proved safe, and when none is left they clear a doorway with arrows. Puzzles are picked by
/// this definition, so it must never change.
class CarefulPlayer : public Ground {
 public:
  /// An exit to a place that is proved free of pits, but not of Otyughs.
  struct Doorway {
    Index from;
    Move direction;
  };

  /// Goes as far as is safe from the start. The layout must outlive this.
  CarefulPlayer(const Layout& layout, Skill skill, WorkBudget& budget);

  /// Shoots, and goes on as far as is safe. There must be arrows enough.
  void clear(Doorway doorway, WorkBudget& budget);

  const std::vector<Doorway>& doorways() const { return doorways_; }
  int arrows() const { return starting_arrows + arrows_found_ - arrows_shot_; }
  int arrows_to_clear(Doorway doorway) const;
  bool has_won() const { return end_is_clear_ && has_all_treasure(); }
  /// The smell for someone who stands there, and so has killed whatever lived there.
  bool smells_strong(Index at) const;
  /// All that sets this player apart from another in the same dungeon, but for the arrows.
  std::vector<bool> progress() const;

 private:
  bool otyugh_lives_at(Index at) const {
    return layout_->contents[at].otyugh_health > 0 && !killed_[at];
  }
  std::optional<Index> otyugh_hit_through(Doorway doorway) const;
  void take(Index at);
  bool take_safe_places(WorkBudget& budget);
  void explore(WorkBudget& budget);

  Skill skill_;
  std::vector<bool> killed_;
  std::vector<Doorway> doorways_;
  int arrows_shot_ = 0;
  bool end_is_clear_ = false;
};

/// True proves that the player never runs short of arrows, whichever doorways they pick from here
/// on. False proves nothing. It takes one pass over the dungeon, where a search may take ages.
bool has_arrows_to_spare(const CarefulPlayer& player);

}  // namespace dungeon::maze
