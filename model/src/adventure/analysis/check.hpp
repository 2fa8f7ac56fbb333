#pragma once

#include "adventure/analysis/solver.hpp"
#include "adventure/analysis/stuck.hpp"
#include "dungeon/model/adventure/check.hpp"

namespace dungeon::adventure {

/// `analyse_world`, with other budgets.
WorldAnalysis analyse(const World& world, SolverLimits limits = {},
                      Work stuck_limit = analysis::stuck_search_limit);

}  // namespace dungeon::adventure
