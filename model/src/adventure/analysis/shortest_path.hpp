#pragma once

#include "adventure/analysis/search_tree.hpp"

namespace dungeon::adventure::analysis {

/// Searches breadth first from the start, so a path that it finds is a shortest one.
SearchResult find_shortest_path(StateSpace& space, WorkBudget budget);

/// Leaves out of a path to the goal the steps that it can do without, as far as the budget allows.
Path shortened(StateSpace& space, Path path, WorkBudget budget);

}  // namespace dungeon::adventure::analysis
