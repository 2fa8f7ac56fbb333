#pragma once

#include <array>
#include <optional>
#include <vector>

#include "dungeon/model/maze/place.hpp"
#include "maze/grid.hpp"

namespace dungeon::maze {

/// A grid and the passages that are open in it.
class Maze {
 public:
  explicit Maze(Grid grid) : grid_{grid}, cells_(grid.size()) {
    const Index width = grid.width();
    steps_[0] = {0 - width, width, 1, ~Index{0}};
    steps_[1] = {grid.size() - width, width - grid.size(), 1 - width, width - 1};
    if (!grid.wrapped) {
      return;
    }
    for (Index top = 0; top < width; ++top) {
      cells_[top].over_the_edge.open(Move::north);
      cells_[top + grid.size() - width].over_the_edge.open(Move::south);
    }
    for (Index left = 0; left < grid.size(); left += width) {
      cells_[left].over_the_edge.open(Move::west);
      cells_[left + width - 1].over_the_edge.open(Move::east);
    }
  }

  const Grid& grid() const { return grid_; }
  Exits exits(Index at) const { return cells_[at].exits; }
  /// Where an open exit leads. It takes no branch, since one on a random maze cannot be predicted.
  Index beyond(Index from, Move exit) const {
    return from +
           steps_[cells_[from].over_the_edge.has(exit) ? 1 : 0][static_cast<std::size_t>(exit)];
  }

  void open(Index from, Move direction) { open(from, direction, grid_.neighbour(from, direction)); }
  /// The same, for a caller that already knows the neighbour.
  void open(Index from, Move direction, Index neighbour) {
    cells_[from].exits.open(direction);
    cells_[neighbour].exits.open(opposite(direction));
  }
  void close(Index from, Move direction) {
    const Index neighbour = grid_.neighbour(from, direction);
    cells_[from].exits = cells_[from].exits.without(direction);
    cells_[neighbour].exits = cells_[neighbour].exits.without(opposite(direction));
  }

  bool operator==(const Maze&) const = default;

 private:
  struct Cell {
    Exits exits;
    /// The directions in which a wrapped maze goes on at its other side.
    Exits over_the_edge;

    bool operator==(const Cell&) const = default;
  };

  Grid grid_;
  /// What each move adds to a location's number, modulo 2^32: within the grid, and over its edge.
  std::array<std::array<Index, all_moves.size()>, 2> steps_;
  std::vector<Cell> cells_;
};

}  // namespace dungeon::maze
