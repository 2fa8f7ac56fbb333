#pragma once

#include <optional>
#include <vector>

#include "adventure/analysis/rulebook.hpp"
#include "adventure/analysis/solver.hpp"
#include "dungeon/model/adventure/check.hpp"

namespace dungeon::adventure {

/// `analyse_world`, with other budgets. The last is for explaining: why there is no win, or where
/// one can be lost.
WorldAnalysis analyse(const World& world, SolverLimits limits = {}, Work limit = 4'000'000);

namespace analysis {

using Code = WorldFinding::Code;
using Cause = WorldFinding::Cause;

/// The work of making ready for one more search.
inline constexpr Work setting_up_per_rule = 8;

/// What the relaxation shows of rooms, items, exits, cases and points, in about linear time. What
/// lies in a room that cannot be reached is left out, since the room is the thing to mend.
std::vector<WorldFinding> find_unreachable_parts(const State& opening, const Rulebook& book);

/// Looks for a way to each of a world's endings. `win` is what `solve` made of the world.
std::vector<EndingReport> report_endings(const State& opening, const Rulebook& book,
                                         const AdventureSolution& win, SolverLimits limits);

/// The few obstacles without which a world that cannot be won could be, or none if it finds none.
std::vector<WorldFinding> find_obstacles(const State& opening, const Rulebook& book, Work limit);

/// Adds where a player can be left with no win and yet play on, once for each part of the world
/// that is to blame. The search must be the one that found the analysis's win.
void add_dead_ends(GuidedSearch& search, Work limit, WorldAnalysis& found);

/// A finding or an ending with the path, line and column of a place.
template <class Report>
Report placed(Report report, const SourcePlace& place, const Definition& world) {
  const TextPosition position = world.source_map.position_of(place.node, world.text);
  report.place = place.path;
  report.line = position.line;
  report.column = position.column;
  return report;
}

WorldFinding finding_about(const ExitDefinition& exit, Code code, Cause cause,
                           const Definition& world);

/// The exit that would lead back along another, unless there is one or no name is free for it.
std::optional<ExitName> missing_way_back(const ExitDefinition& exit, const State& game);

}  // namespace analysis
}  // namespace dungeon::adventure
