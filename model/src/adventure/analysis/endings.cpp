#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "adventure/action_text.hpp"
#include "adventure/analysis/check.hpp"
#include "adventure/analysis/guided_search.hpp"
#include "adventure/excerpt.hpp"
#include "dungeon/model/expected.hpp"
#include "text/names.hpp"

namespace dungeon {
namespace adventure::analysis {
namespace {

struct Candidate {
  EndingReport report;
  Goal goal;
};

std::vector<Candidate> list_endings(const State& opening, const Rulebook& book) {
  using Kind = EndingReport::Kind;
  const Definition& world = opening.definition();
  std::vector<Candidate> all;
  const auto add = [&](EndingReport report, const SourcePlace& place, Goal goal) {
    all.push_back({placed(std::move(report), place, world), goal});
  };
  // A room whose own events end the game is told of by the endings that they name.
  const auto ends_in_room = [&](const Rule& rule) {
    return rule.when == Rule::When::on_entering && rule.listed_in == world.ending &&
           rule.end() != nullptr && rule.end()->ending;
  };
  if (world.ending && std::ranges::none_of(book.rules, ends_in_room)) {
    const RoomDefinition& room = world.rooms[*world.ending];
    add({Kind::room, room.name}, room.place, {Goal::Kind::ending_room});
  }
  for (EndingId id = 0; id < world.endings.size(); ++id) {
    const EndingDefinition& ending = world.endings[id];
    add({Kind::named, ending.name, ending.wins}, ending.place, {Goal::Kind::named_ending, id});
  }
  std::map<std::uint32_t, const Rule*> by_place;
  for (const Rule& rule : book.rules) {
    if (const effect::End* end = rule.end(); end != nullptr && end->wins && !end->ending &&
                                             rule.when == Rule::When::chosen && !rule.is_detour) {
      by_place.try_emplace(rule.source->place.node, &rule);
    }
  }
  for (const auto& [node, rule] : by_place) {
    add({Kind::action, plain_spelling(world, rule->move)}, rule->source->place,
        {Goal::Kind::winning_case, node});
  }
  return all;
}

}  // namespace

std::vector<EndingReport> report_endings(const State& opening, const Rulebook& book,
                                         const AdventureSolution& win, SolverLimits limits) {
  // However many endings there are, they share the work of a few searches.
  constexpr Work searches = 4;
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
      GuidedSearch search{opening, book, goal};
      report.way = solve(search, each);
    }
    reports.push_back(std::move(report));
  }
  return reports;
}

}  // namespace adventure::analysis

EndingReport solve_ending(const World& world, std::string_view name) {
  namespace analysis = adventure::analysis;
  const adventure::State opening{world};
  const analysis::Rulebook book = analysis::rulebook_of(opening);
  std::optional<EndingReport> found;
  std::string names;
  for (auto& [report, goal] : analysis::list_endings(opening, book)) {
    // Several cases of one action may win.
    if (text::fold(report.name) == text::fold(name) &&
        (!found || found->way.verdict == Verdict::unwinnable)) {
      analysis::GuidedSearch search{opening, book, goal};
      report.way = solve(search, {});
      found = report;
    }
    names += (names.empty() ? "; there is " : ", ") + adventure::cite(report.name);
  }
  return found ? *std::move(found)
               : throw Error{"no ending is named " + adventure::cite(name) + names};
}

}  // namespace dungeon
