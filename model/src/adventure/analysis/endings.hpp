#pragma once

#include <vector>

#include "adventure/analysis/solver.hpp"
#include "dungeon/model/adventure/check.hpp"

namespace dungeon::adventure::analysis {

/// Looks for a way to each of a world's endings. `win` is what `solve` made of the world.
std::vector<EndingReport> report_endings(const State& opening, const Rulebook& book,
                                         const AdventureSolution& win, SolverLimits limits);

}  // namespace dungeon::adventure::analysis
