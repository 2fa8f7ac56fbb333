#pragma once

#include <optional>
#include <span>

#include "dungeon/model/maze/randomizer.hpp"
#include "maze/maze.hpp"

namespace dungeon::maze {

struct Journey {
  Index start;
  Index end;
};

/// Draws the start among the caves that have another far enough away, and the end among those far
/// caves. Nothing, if the maze has no such pair. `caves` lists them all, in ascending order.
std::optional<Journey> draw_journey(const Maze& maze, std::span<const Index> caves,
                                    Randomizer& randomizer);

}  // namespace dungeon::maze
