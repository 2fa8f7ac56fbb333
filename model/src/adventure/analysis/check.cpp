#include "adventure/analysis/check.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "adventure/analysis/guided_search.hpp"
#include "adventure/loading/ending.hpp"
#include "adventure/matching_keys.hpp"

namespace dungeon {
namespace adventure::analysis {
namespace {

/// A world with one ending needs no more said than that it cannot be won.
void add_lost_endings(const Definition& world, WorldAnalysis& found) {
  std::set<std::string> places;
  std::vector<WorldFinding> lost;
  for (std::size_t number = 0; number < found.endings.size(); ++number) {
    const auto& [kind, name, wins, place, line, column, way] = found.endings[number];
    if (way.verdict == Verdict::unwinnable &&
        (found.endings.size() > 1 || found.solution.verdict == Verdict::winnable) &&
        // The loader warns of an ending room that nothing leads to.
        (kind != EndingReport::Kind::room || loading::may_reach(world, *world.ending))) {
      places.insert(place);
      lost.push_back(
          {Code::unreachable_ending, Cause::none, name, "", number, place, line, column});
    }
  }
  // That its case is never taken would say the same thing twice.
  std::erase_if(found.findings, [&](const auto& one) { return places.contains(one.place); });
  found.findings.insert(found.findings.end(), lost.begin(), lost.end());
}

/// The last resort is to point at a win that was written, or else at the room to start from.
WorldFinding unexplained_loss(const Definition& world, const Rulebook& book) {
  const auto win =
      std::ranges::find_if(book.rules, [](auto& one) { return Goal{}.is_met_by(one); });
  const RoomDefinition& room = world.rooms[world.ending.value_or(world.start)];
  return placed(WorldFinding{Code::cannot_be_won, Cause::unexplained},
                win == book.rules.end() ? room.place : win->source->place, world);
}

}  // namespace

WorldFinding finding_about(const ExitDefinition& exit, Code code, Cause cause,
                           const Definition& world) {
  WorldFinding finding{code, cause, exit.name, world.rooms[exit.from].name};
  const auto to = exit.to ? std::optional{world.rooms[*exit.to].name} : std::nullopt;
  finding.exits = {{finding.setting, exit.name, to}};
  finding.rooms = {finding.setting};
  return placed(std::move(finding), exit.place, world);
}

std::optional<ExitName> missing_way_back(const ExitDefinition& exit, const State& game) {
  const Definition& world = game.definition();
  const auto leads_back = [&](ExitId other) { return world.exits[other].to == exit.from; };
  if (!exit.to || std::ranges::any_of(world.rooms[*exit.to].exits, leads_back)) {
    return std::nullopt;
  }
  const std::string& from = world.rooms[exit.from].name;
  for (const std::string_view name : std::initializer_list<std::string_view>{
           opposite_of(exit.name).value_or("back"), "back", from}) {
    if (!game.index().exit(*exit.to, name)) {
      return ExitName{world.rooms[*exit.to].name, std::string{name}, from};
    }
  }
  return std::nullopt;
}

}  // namespace adventure::analysis

WorldAnalysis adventure::analyse(const World& world, SolverLimits limits, Work limit) {
  using namespace analysis;
  const State opening{world};
  const Rulebook book = rulebook_of(opening);
  WorldAnalysis found{find_unreachable_parts(opening, book), {}};
  GuidedSearch search{opening, book};
  found.solution = solve(search, limits);
  found.endings = report_endings(opening, book, found.solution, limits);
  add_lost_endings(opening.definition(), found);
  if (found.solution.verdict == Verdict::unwinnable) {
    const std::vector<WorldFinding> obstacles = find_obstacles(opening, book, limit);
    found.findings.insert(found.findings.end(), obstacles.begin(), obstacles.end());
    if (obstacles.empty()) {
      found.findings.push_back(unexplained_loss(opening.definition(), book));
    }
  } else if (opening.status() == Status::won) {
    found.tried_every_state = true;
  } else if (found.solution.verdict == Verdict::winnable) {
    add_dead_ends(search, limit, found);
  }
  return found;
}

WorldAnalysis analyse_world(const World& world) { return adventure::analyse(world); }

std::optional<WorldFinding> plain_obstacle_to_winning(const World& world) {
  using namespace adventure;
  using namespace analysis;
  const State opening{world};
  const Definition& definition = opening.definition();
  const Rulebook book = rulebook_of(opening);
  if (opening.status() == Status::won ||
      Relaxation{opening, book, Goal{}, find_relevance(opening, book, {})}.estimate(opening)) {
    return std::nullopt;
  }
  if (loading::has_winning_action(definition) || !definition.ending) {
    return placed(WorldFinding{Code::no_winning_action}, {"$"}, definition);
  }
  if (!loading::may_reach(definition, *definition.ending)) {
    return std::nullopt;  // The loader has said so.
  }
  const RoomDefinition& ending = definition.rooms[*definition.ending];
  return placed(WorldFinding{Code::ending_room_out_of_reach, Cause::none, ending.name},
                ending.place, definition);
}

}  // namespace dungeon
