#include "maze/hunt/board.hpp"

namespace dungeon::maze::hunt {

Board::Board(const Maze& maze) : maze_{&maze} {
  for (Index at = 0; at < grid().size(); ++at) {
    all_ |= Places::only(at);
    lairs_ |= maze.exits(at).is_lair() ? Places::only(at) : Places{};
    for (const Move direction : maze.exits(at)) {
      near_.at(at) |= Places::only(grid().neighbour(at, direction));
    }
  }
}

Places Board::near(Places places) const {
  Places found;
  for (const Index at : places) {
    found |= near_[at];
  }
  return found;
}

}  // namespace dungeon::maze::hunt
