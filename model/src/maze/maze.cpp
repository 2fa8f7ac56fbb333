#include "maze/maze.hpp"

#include "maze/arrow.hpp"

namespace dungeon::maze {

std::optional<Index> Maze::arrow_lands(Index from, Move direction, int distance) const {
  const std::optional<Landing> landing = landing_of(*this, from, direction, distance);
  return landing ? std::optional{landing->cave} : std::nullopt;
}

}  // namespace dungeon::maze
