#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dungeon/model/maze/randomizer.hpp"
#include "maze/layout.hpp"

// What is put into a finished maze, in the order that it is drawn.
namespace dungeon::maze {

struct StartAndEnd {
  Index start;
  Index end;
};

/// In ascending order.
std::vector<Index> caves_of(const Maze& maze);

/// Draws the start among the caves that have another far enough away, and the end among those far
/// caves. Nothing, if the maze has no such pair.
std::optional<StartAndEnd> draw_start_and_end(const Maze& maze, std::span<const Index> caves,
                                              Randomizer& randomizer);

/// Draws the contents of every location: treasure, then Otyughs, then arrows.
/// There must be more caves than Otyughs.
std::vector<Contents> stock(const Settings& settings, std::vector<Index> caves, StartAndEnd ends,
                            Randomizer& randomizer);

/// Draws the pits among the locations that hold nothing, the start apart. Throws
/// ImpossibleSettings if there are too few of those.
void dig_pits(Layout& layout, Randomizer& randomizer);

}  // namespace dungeon::maze
