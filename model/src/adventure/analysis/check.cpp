#include "adventure/analysis/check.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "adventure/action_text.hpp"
#include "adventure/analysis/endings.hpp"
#include "adventure/analysis/unreachable.hpp"
#include "adventure/excerpt.hpp"
#include "adventure/loading/ending.hpp"

namespace dungeon::adventure {
namespace {

/// A world with one ending needs no more said than that it cannot be won.
void warn_of_lost_endings(const Definition& world, WorldReport& findings) {
  std::set<std::string> places;
  for (const EndingReport& ending : findings.endings) {
    const bool loader_has_warned =
        ending.kind == EndingReport::Kind::room && !loading::may_reach(world, *world.ending);
    if (ending.way.verdict == Verdict::unwinnable && !loader_has_warned &&
        (findings.endings.size() > 1 || findings.solution.verdict == Verdict::winnable)) {
      places.insert(ending.place);
    }
  }
  // That its case is never taken would say the same thing twice.
  std::erase_if(findings.warnings,
                [&](const Diagnostic& one) { return places.contains(one.place); });
  for (const EndingReport& ending : findings.endings) {
    if (places.contains(ending.place)) {
      findings.warnings.push_back({Diagnostic::Severity::warning, ending.place,
                                   fmt::format("the {} can never be reached", title_of(ending)),
                                   ending.line, ending.column});
    }
  }
}

Diagnostic warn_of_stuck_place(const Definition& world, const analysis::PointOfNoReturn& stuck) {
  constexpr std::size_t most_told = 60;
  const auto told = std::span{stuck.route}.last(std::min(stuck.route.size(), most_told));
  const std::size_t untold = stuck.actions_left_out + stuck.route.size() - told.size();
  std::string route = untold > 0 ? fmt::format("({} more)", untold) : "";
  for (const Action& action : told) {
    route += (route.empty() ? "" : ", ") + excerpt(plain_spelling(action));
  }
  const RoomDefinition& room = world.rooms[stuck.room];
  return world.warning_at(
      stuck.exit ? world.exits[*stuck.exit].place : room.place,
      fmt::format("a player can get stuck for good in {}: no win is left after {}", cite(room.name),
                  route));
}

}  // namespace

WorldReport check(const World& world, SolverLimits limits, Work stuck_limit) {
  const State opening{world};
  const Definition& definition = opening.definition();
  const analysis::Rulebook book = analysis::rulebook_of(opening);

  WorldReport findings;
  for (const Diagnostic& remark : world.remarks()) {
    (remark.severity == Diagnostic::Severity::note ? findings.notes : findings.warnings)
        .push_back(remark);
  }
  std::ranges::move(analysis::warn_of_unreachable_parts(opening, book),
                    std::back_inserter(findings.warnings));
  findings.solution = analysis::solve(opening, book, {}, limits);
  findings.endings = analysis::report_endings(opening, book, findings.solution, limits);
  warn_of_lost_endings(definition, findings);

  if (findings.solution.verdict == Verdict::unwinnable) {
    if (auto warning = analysis::warn_of_no_win(opening, book)) {
      findings.warnings.push_back(*std::move(warning));
    }
  } else if (findings.solution.verdict == Verdict::winnable) {
    analysis::StuckPlaces stuck =
        analysis::find_stuck_places(opening, book, findings.solution.actions, stuck_limit);
    for (analysis::PointOfNoReturn& place : stuck.places) {
      findings.warnings.push_back(warn_of_stuck_place(definition, place));
      findings.stuck_places.push_back(
          {definition.rooms[place.room].name, std::move(place.route), place.actions_left_out});
    }
    findings.stuck_search_stopped = !stuck.complete;
  }
  return findings;
}

}  // namespace dungeon::adventure

namespace dungeon {

std::string title_of(const EndingReport& ending) {
  const std::string name = adventure::cite(ending.name);
  switch (ending.kind) {
    case EndingReport::Kind::room: return "ending in " + name;
    case EndingReport::Kind::action: return "ending by " + name;
    case EndingReport::Kind::named: break;
  }
  return "ending " + name;
}

WorldReport check_world(const World& world) { return adventure::check(world); }

std::optional<Diagnostic> ending_out_of_reach(const World& world) {
  using namespace adventure;
  const State opening{world};
  return analysis::warn_of_no_win(opening, analysis::rulebook_of(opening));
}

}  // namespace dungeon
