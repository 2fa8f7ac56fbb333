#include "maze/maze.hpp"

#include "maze/arrow.hpp"

namespace dungeon::maze {

Maze::Maze(Grid grid) : grid_{grid}, cells_(grid.size()) {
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

std::optional<Index> Maze::arrow_lands(Index from, Move direction, int distance) const {
  const std::optional<Landing> landing = landing_of(*this, from, direction, distance);
  return landing ? std::optional{landing->cave} : std::nullopt;
}

}  // namespace dungeon::maze
