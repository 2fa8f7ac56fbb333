#pragma once

#include <optional>
#include <vector>

#include <boost/container/static_vector.hpp>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "maze/knowledge.hpp"

namespace dungeon::maze::deduction {

/// The four sides of a location. One that is neither open nor unseen is a wall.
struct Sides {
  using Shapes = boost::container::static_vector<Exits, 1U << all_moves.size()>;

  Exits open;
  Exits unseen;

  bool is_surely_tunnel() const { return unseen.count() == 0 && open.is_tunnel(); }
  bool is_surely_cave() const { return open.count() > 2 || possible().count() < 2; }
  /// Those that are not known to be walls.
  Exits possible() const;
  /// Every set of exits that would make the location a cave.
  Shapes cave_shapes() const;
};

/// Where an arrow's distance ended.
struct LikelyLanding {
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
  Index next_door(Move direction) const { return knowledge_.next_door(direction); }
  /// Null if the player has not been there.
  const Visited* find(Index at) const { return knowledge_.find(at); }
  /// The place of a location in `Knowledge::visited`.
  std::size_t number_of(const Visited& visited) const {
    return static_cast<std::size_t>(&visited - knowledge_.visited().data());
  }

  /// The directions in which the grid goes on.
  Exits ways_on_grid(Index at) const;
  Exits seen_exits(Index at) const { return knowledge_.seen_exits(at); }
  Sides sides(Index at) const;
  /// Whether a new place may be a tunnel whose other end has not been visited.
  bool may_tunnel_into_the_unknown(Index at) const;
  bool may_be_within_two_moves(const Visited& from, Index at) const;
  /// The visited places that known passages put within two moves of another, the nearest first.
  std::vector<Index> visited_near(Index at) const;

  /// For a shot from where the player stands. If it cannot be aimed, it enters no place.
  ArrowWay arrow_way(Shoot shot) const;
  /// Nothing if the arrow fell, or flew where the chart cannot follow.
  std::optional<LikelyLanding> landing(const clue::Arrow& shot) const;
  /// For a place next to a visited one.
  bool may_be_the_end(Index at) const;

 private:
  /// Follows an arrow as far as it can, and counts `shot` down by the caves that it surely enters.
  ArrowWay::End follow(Index from, Shoot& shot, auto enter) const;
  /// By known passages. The nearest come first, beginning with `centre`.
  std::vector<Index> within(int moves, Index centre) const;

  const Knowledge& knowledge_;
  Grid grid_;
};

}  // namespace dungeon::maze::deduction
