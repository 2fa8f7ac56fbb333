#pragma once

#include <vector>

#include "maze/judging/ground.hpp"

namespace dungeon::maze {

/// The player by whom "guess-free" is defined, in docs/fair-games.md. They enter every place that
/// is proved safe, and when none is left they clear a doorway with arrows. Puzzles are picked by
/// this definition, so it must never change.
class CarefulPlayer {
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

  const Layout& layout() const { return *layout_; }
  const Ground& ground() const { return ground_; }
  const std::vector<Doorway>& doorways() const { return doorways_; }
  int arrows() const { return starting_arrows + ground_.arrows_found() - arrows_shot_; }
  int arrows_to_clear(Doorway doorway) const;
  bool has_won() const { return end_is_clear_ && ground_.has_all_treasure(); }
  /// The smell for someone who stands there, and so has killed whatever lived there.
  bool smells_strong(Index at) const;
  /// All that sets this player apart from another in the same dungeon, but for the arrows.
  std::vector<bool> progress() const;

 private:
  bool otyugh_lives_at(Index at) const;
  std::optional<Index> otyugh_hit_through(Doorway doorway) const;
  void take(Index at);
  bool take_safe_places(WorkBudget& budget);
  void explore(WorkBudget& budget);

  const Layout* layout_;
  Skill skill_;
  Ground ground_;
  std::vector<bool> killed_;
  std::vector<Doorway> doorways_;
  int arrows_shot_ = 0;
  bool end_is_clear_ = false;
};

}  // namespace dungeon::maze
