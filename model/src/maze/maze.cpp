#include "maze/maze.hpp"

namespace dungeon::maze {

std::optional<Index> Maze::arrow_lands(Index from, Move direction, int distance) const {
  Index at = from;
  int caves_entered = 0;
  while (exits(at).has(direction)) {
    at = grid_.neighbour(at, direction);
    if (exits(at).is_cave()) {
      if (++caves_entered == distance) {
        return at;
      }
    } else if (at == from && caves_entered == 0) {
      break;  // A ring of tunnels, which only a drawn map can have.
    } else {
      direction = exits(at).round_the_bend(direction);
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::maze
