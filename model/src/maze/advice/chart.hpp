#pragma once

#include <optional>
#include <vector>

#include "maze/knowledge.hpp"

namespace dungeon::maze::reasoning {

/// The four sides of a location. One that is neither open nor unseen is a wall.
struct Sides {
  Exits open;
  Exits unseen;

  bool is_surely_tunnel() const { return unseen.count() == 0 && open.is_tunnel(); }
  /// Every set of exits that would make the location a cave.
  std::vector<Exits> cave_shapes() const;
};

/// Where an arrow's distance ended.
struct Landing {
  Index at;
  /// If not, `at` may be a tunnel, which the arrow flew on through.
  bool sure;
};

/// What the player can tell of the passages, in the locations that they have not entered too.
class Chart {
 public:
  explicit Chart(const Knowledge& knowledge) : knowledge_{knowledge}, grid_{knowledge.grid()} {}

  const Knowledge& knowledge() const { return knowledge_; }
  Index neighbour(Index from, Move direction) const { return grid_.neighbour(from, direction); }
  /// Null if the player has not been there.
  const Visited* find(Index at) const { return knowledge_.find(at); }
  /// The place of a location in `Knowledge::visited`.
  std::size_t number_of(const Visited& visited) const {
    return static_cast<std::size_t>(&visited - knowledge_.visited().data());
  }

  /// The directions in which the grid goes on.
  Exits ways_on_grid(Index at) const;
  /// The exits that the player has seen, from inside or from next door.
  Exits seen_exits(Index at) const;
  Sides sides(Index at) const;
  /// Nothing if the arrow fell, or flew where the chart cannot follow.
  std::optional<Landing> landing(const clue::Shot& shot) const;
  /// The locations that known passages put too near the start to be the end.
  std::vector<Index> too_near_for_the_end() const;

 private:
  const Knowledge& knowledge_;
  Grid grid_;
};

}  // namespace dungeon::maze::reasoning
