#include "adventure/analysis/check.hpp"

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "adventure/analysis/endings.hpp"
#include "adventure/analysis/unreachable.hpp"
#include "adventure/loading/ending.hpp"

namespace dungeon::adventure {
namespace {

/// A world with one ending needs no more said than that it cannot be won.
void add_lost_endings(const Definition& world, WorldAnalysis& found) {
  std::set<std::string> places;
  std::vector<WorldFinding> lost;
  for (std::size_t number = 0; number < found.endings.size(); ++number) {
    const EndingReport& ending = found.endings[number];
    const bool loader_has_warned =
        ending.kind == EndingReport::Kind::room && !loading::may_reach(world, *world.ending);
    if (ending.way.verdict == Verdict::unwinnable && !loader_has_warned &&
        (found.endings.size() > 1 || found.solution.verdict == Verdict::winnable)) {
      places.insert(ending.place);
      lost.push_back({.code = WorldFinding::Code::unreachable_ending,
                      .subject = ending.name,
                      .number = number,
                      .place = ending.place,
                      .line = ending.line,
                      .column = ending.column});
    }
  }
  // That its case is never taken would say the same thing twice.
  std::erase_if(found.findings,
                [&](const WorldFinding& one) { return places.contains(one.place); });
  found.findings.insert(found.findings.end(), lost.begin(), lost.end());
}

void add_dead_ends(const Definition& world, analysis::StuckPlaces stuck, WorldAnalysis& found) {
  for (analysis::PointOfNoReturn& place : stuck.places) {
    const RoomDefinition& room = world.rooms[place.room];
    found.findings.push_back(
        analysis::placed({.code = WorldFinding::Code::dead_end,
                          .subject = room.name,
                          .number = found.stuck_places.size()},
                         place.exit ? world.exits[*place.exit].place : room.place, world));
    found.stuck_places.push_back({room.name, std::move(place.route), place.actions_left_out});
  }
  found.stuck_search_stopped = !stuck.complete;
}

}  // namespace

WorldAnalysis analyse(const World& world, SolverLimits limits, Work stuck_limit) {
  const State opening{world};
  const analysis::Rulebook book = analysis::rulebook_of(opening);
  WorldAnalysis found{analysis::find_unreachable_parts(opening, book), {}};
  std::optional<analysis::GuidedSearch> search;
  found.solution = opening.status() == Status::playing
                       ? analysis::solve(search.emplace(opening, book, analysis::Goal{}), opening,
                                         book, {}, limits)
                       : analysis::solve(opening, book, {}, limits);
  found.endings = analysis::report_endings(opening, book, found.solution, limits);
  add_lost_endings(opening.definition(), found);
  if (found.solution.verdict == Verdict::unwinnable) {
    if (auto obstacle = analysis::find_plain_obstacle(opening, book)) {
      found.findings.push_back(*std::move(obstacle));
    }
  } else if (found.solution.verdict == Verdict::winnable && search) {
    add_dead_ends(
        opening.definition(),
        analysis::find_stuck_places(*search, opening, book, found.solution.actions, stuck_limit),
        found);
  }
  return found;
}

}  // namespace dungeon::adventure

namespace dungeon {

WorldAnalysis analyse_world(const World& world) { return adventure::analyse(world); }

std::optional<WorldFinding> plain_obstacle_to_winning(const World& world) {
  const adventure::State opening{world};
  return adventure::analysis::find_plain_obstacle(opening,
                                                  adventure::analysis::rulebook_of(opening));
}

}  // namespace dungeon
