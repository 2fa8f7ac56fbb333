#include "adventure/analysis/endings.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "adventure/action_text.hpp"

namespace dungeon::adventure::analysis {
namespace {

struct Candidate {
  EndingReport report;
  Goal goal;
};

EndingReport report_at(const Definition& world, const SourcePlace& place, EndingReport::Kind kind,
                       std::string name, bool wins) {
  const Diagnostic where = world.warning_at(place, "");
  return {kind, std::move(name), wins, where.place, where.line, where.column};
}

std::vector<Candidate> list_endings(const State& opening, const Rulebook& book) {
  using Kind = EndingReport::Kind;
  const Definition& world = opening.definition();
  std::vector<Candidate> all;
  // A room whose own events end the game is told of by the endings that they name.
  const auto ends_in_room = [&](const Rule& rule) {
    return rule.when == Rule::When::on_entering && rule.listed_in == world.ending &&
           rule.end() != nullptr && rule.end()->ending;
  };
  if (world.ending && std::ranges::none_of(book.rules, ends_in_room)) {
    const RoomDefinition& room = world.rooms[*world.ending];
    all.push_back(
        {report_at(world, room.place, Kind::room, room.name, true), {Goal::Kind::ending_room}});
  }
  for (EndingId id = 0; id < world.endings.size(); ++id) {
    const EndingDefinition& ending = world.endings[id];
    all.push_back({report_at(world, ending.place, Kind::named, ending.name, ending.wins),
                   {Goal::Kind::named_ending, id}});
  }
  std::map<std::uint32_t, const Rule*> by_place;
  for (const Rule& rule : book.rules) {
    if (const effect::End* end = rule.end(); end != nullptr && end->wins && !end->ending &&
                                             rule.when == Rule::When::chosen && !rule.is_detour) {
      by_place.try_emplace(rule.source->place.node, &rule);
    }
  }
  for (const auto& [node, rule] : by_place) {
    all.push_back({report_at(world, rule->source->place, Kind::action,
                             plain_spelling(world, book.moves.unpack(rule->move)), true),
                   {.kind = Goal::Kind::winning_case, .node = node}});
  }
  return all;
}

}  // namespace

std::vector<EndingReport> report_endings(const State& opening, const Rulebook& book,
                                         const AdventureSolution& win, SolverLimits limits) {
  // However many endings there are, they share the work of a few searches.
  constexpr Work searches = 4;
  constexpr Work setting_up_per_rule = 8;
  std::vector<Candidate> all = list_endings(opening, book);
  const Work share = std::max<Work>(searches, all.size()) / searches;
  const SolverLimits each{limits.for_shortest_win / (16 * share), limits.for_any_win / share};
  WorkBudget setting_up{searches *
                        (limits.for_any_win + (setting_up_per_rule * book.rules.size()))};

  std::vector<EndingReport> reports;
  for (auto& [report, goal] : all) {
    setting_up.spend(setting_up_per_rule * book.rules.size());
    if (report.wins && (all.size() == 1 || win.verdict == Verdict::unwinnable) &&
        win.verdict != Verdict::winnable) {
      report.way.verdict = win.verdict;
    } else if (setting_up.exhausted()) {
      report.way.verdict = Verdict::undecided;
    } else if (win.verdict == Verdict::winnable && reaches(opening, win.actions, goal)) {
      report.way = win;
    } else {
      report.way = solve(opening, book, goal, each);
    }
    reports.push_back(std::move(report));
  }
  return reports;
}

}  // namespace dungeon::adventure::analysis
