#include "maze/building/passages.hpp"

namespace dungeon::maze {

std::vector<Passage> closed_passages(const Maze& maze, std::vector<Passage> storage) {
  const Grid grid = maze.grid();
  storage.resize(std::size_t{2} * grid.size());
  std::size_t count = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const Index from = grid.index(row, column);
      // Always writes and sometimes keeps, because a branch on a random maze cannot be predicted.
      const auto consider = [&](Move direction, bool wraps) {
        storage[count] = Passage{from, direction, wraps};
        if (grid.wrapped || !wraps) {
          count += maze.exits(from).has(direction) ? 0U : 1U;
        }
      };
      consider(Move::east, column == grid.columns - 1);
      consider(Move::south, row == grid.rows - 1);
    }
  }
  storage.resize(count);
  return storage;
}

}  // namespace dungeon::maze
