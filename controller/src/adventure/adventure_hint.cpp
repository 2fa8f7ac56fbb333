#include "adventure/adventure_hint.hpp"

#include "adventure/analysis/solver.hpp"
#include "adventure/check_report.hpp"
#include "adventure/spelling.hpp"

namespace dungeon::adventure {

SpokenHint next_hint(const Engine& game) {
  const AdventureSolution solution = solve(game, hint_limits);
  return {solution.actions.empty() ? "" : spell(LineReader{game}, solution.actions.front()),
          hint_reason(solution)};
}

}  // namespace dungeon::adventure
