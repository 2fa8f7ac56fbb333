#pragma once

#include <span>

#include "maze/building/passages.hpp"

// Each of these gives the minimum spanning tree when a passage weighs its place in `order`.
// No two weights tie, so there is only one such tree, whatever the standard library.
namespace dungeon::maze {

/// By Boost's Kruskal.
Maze kruskal_tree(const Grid& grid, std::span<const Passage> order);

/// The same algorithm without the heap, which an order that is already sorted does not need.
Maze disjoint_sets_tree(const Grid& grid, std::span<const Passage> order);

/// By the first at the sizes that people play, and by the second where the heap would be felt.
Maze spanning_tree(const Grid& grid, std::span<const Passage> order);

}  // namespace dungeon::maze
