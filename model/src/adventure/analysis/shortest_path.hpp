#pragma once

#include "adventure/analysis/search_tree.hpp"

namespace dungeon::adventure::analysis {

/// Searches breadth first from the start, so a path that it finds is a shortest one. It gives up
/// at once if the limit would not nearly pay for going on as widely to the depth that is expected.
SearchResult find_shortest_path(StateSpace& space, std::size_t expected_depth, Work limit);

/// Leaves out of a path to the goal the steps that it can do without, as far as the budget allows.
Path shortened(StateSpace& space, Path path, WorkBudget budget);

}  // namespace dungeon::adventure::analysis
