#pragma once

#include <array>
#include <optional>
#include <vector>

#include "dungeon/model/maze/exits.hpp"
#include "maze/grid.hpp"

namespace dungeon::maze {

/// A grid and the passages that are open in it.
class Maze {
 public:
  explicit Maze(Grid grid)
      : grid_{grid}, steps_{0 - grid.width(), grid.width(), 1, ~Index{0}}, exits_(grid.size()) {}

  const Grid& grid() const { return grid_; }
  Exits exits(Index at) const { return exits_[at]; }
  /// Where an open exit leads. Only in a wrapped maze need it look out for the edges.
  Index beyond(Index from, Move exit) const {
    return grid_.wrapped ? grid_.neighbour(from, exit)
                         : from + steps_[static_cast<std::size_t>(exit)];
  }

  void open(Index from, Move direction) { open(from, direction, grid_.neighbour(from, direction)); }
  /// The same, for a caller that already knows the neighbour.
  void open(Index from, Move direction, Index neighbour) {
    exits_[from].open(direction);
    exits_[neighbour].open(opposite(direction));
  }
  void close(Index from, Move direction) {
    const Index neighbour = grid_.neighbour(from, direction);
    exits_[from] = exits_[from].without(direction);
    exits_[neighbour] = exits_[neighbour].without(opposite(direction));
  }

  /// The cave in which an arrow's distance ends, or nothing if it falls before that.
  /// The arrow must leave by an open exit.
  std::optional<Index> arrow_lands(Index from, Move direction, int distance) const;

  bool operator==(const Maze&) const = default;

 private:
  Grid grid_;
  /// What each move adds to a location's number, modulo 2^32.
  std::array<Index, all_moves.size()> steps_;
  std::vector<Exits> exits_;
};

}  // namespace dungeon::maze
