#pragma once

#include <array>
#include <span>
#include <vector>

#include "maze/maze.hpp"

namespace dungeon::maze {

/// The way east or south from a location, in four bytes.
class Passage {
 public:
  Passage() = default;
  Passage(Index from, Move direction, bool wraps)
      : bits_{(from << 2) | (wraps ? 2U : 0U) | (direction == Move::south ? 1U : 0U)} {}

  Index from() const { return bits_ >> 2; }
  Move direction() const { return (bits_ & 1) != 0 ? Move::south : Move::east; }

  /// As `Grid::neighbour`, but with no division or branch, since building does little else.
  Index to(const Grid& grid) const {
    const std::array<Index, 4> steps{1, grid.width(), 1 - grid.width(), grid.width() - grid.size()};
    return from() + steps[bits_ & 3];
  }

  void open_in(Maze& maze) const { maze.open(from(), direction(), to(maze.grid())); }

 private:
  std::uint32_t bits_ = 0;
};

/// Every passage that the grid allows and that is not open yet: row by row, east before south.
/// `storage` is reused for the result.
std::vector<Passage> closed_passages(const Maze& maze, std::vector<Passage> storage = {});

// Each of these gives the minimum spanning tree when a passage weighs its place in `order`.
// No two weights tie, so there is only one such tree, whatever the standard library.

/// By Boost's Kruskal.
Maze kruskal_tree(const Grid& grid, std::span<const Passage> order);

/// The same algorithm without the heap, which an order that is already sorted does not need.
Maze disjoint_sets_tree(const Grid& grid, std::span<const Passage> order);

/// By the first at the sizes that people play, and by the second where the heap would be felt.
Maze spanning_tree(const Grid& grid, std::span<const Passage> order);

}  // namespace dungeon::maze
