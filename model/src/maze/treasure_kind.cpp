#include <algorithm>
#include <array>
#include <limits>

#include "maze/advice/advice.hpp"
#include "maze/judging/judging.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze {
namespace {

using namespace deduction;

struct LevelRule {
  Settings settings;
  /// The skill must be this one, and the steps at least these.
  Grade least;
  int most_steps = std::numeric_limits<int>::max();
};

/// In the order of `all_levels`. Each leaves room for its pits, whatever the seed.
constexpr std::array<LevelRule, all_levels.size()> level_rules{{
    {{5, 5, false, 12, 12, 1, 3, true}, {Skill::counting, 2}, 2},
    {{7, 7, false, 28, 8, 2, 7, true}, {Skill::counting, 3}, 4},
    {{8, 8, false, 42, 6, 3, 10, true}, {Skill::counting, 5}},
    {{10, 10, false, 70, 8, 3, 16, true}, {Skill::linking, 5, 2}},
}};

const LevelRule& rule_of(Level level) { return level_rules.at(static_cast<std::size_t>(level)); }

bool has_grade_of(Level level, const Layout& layout) {
  const LevelRule& rule = rule_of(level);
  // A budget would make the puzzle depend on how the search is written.
  WorkBudget unlimited{std::numeric_limits<Work>::max()};
  const std::optional<Grade> grade = grade_pits(layout, rule.least.skill, unlimited);
  return grade && grade->skill == rule.least.skill && grade->steps >= rule.least.steps &&
         grade->steps <= rule.most_steps && grade->linking_steps >= rule.least.linking_steps &&
         is_guess_free(layout, grade->skill, unlimited) == Finding::yes;
}

GoalProgress treasure_fetched(const Knowledge& known) {
  const int parts = known.treasures_to_fetch() + 1;
  const int left = known.treasures_left();
  return {known.has_won() && left == 0 ? parts : parts - left - 1, parts};
}

/// Only a kill makes a smell stale, and only an escape shows an Otyugh where the player has been.
void show_fights(const Knowledge& known, std::span<MapPlace> places) {
  const auto is_escape = [](const Clue& clue) {
    return std::holds_alternative<clue::Escape>(clue);
  };
  if (known.kills() == 0 && std::ranges::none_of(known.clues(), is_escape)) {
    return;
  }
  const Certainties certain{known};
  for (MapPlace& place : places) {
    if (const Visited* visited = known.find(known.grid().index(place.place))) {
      place.smell_is_stale = certain.is_stale(*visited);
      place.has_otyugh = certain.evidence(visited->location) == Evidence::injured;
    }
  }
}

/// One pickup, or the walk to the nearest loot, new place or stale smell that is worth a visit.
/// Empty where thought begins. A new place must be next to one with no draft, and be cleared by a
/// shot or next to one with no strong smell. An end seen by daylight is never entered,
/// nor is a `shunned` place.
std::vector<Action> explore_next(const Knowledge& knowledge, std::span<const Place> shunned) {
  if (knowledge.sight().has_loot()) {
    return {pickups_at(knowledge.sight().here).front()};
  }
  const Deductions known{knowledge};
  return walks_of(nearest(knowledge, [&](Arrival next) {
    if (next.at == knowledge.end() || !known.may_walk_into(next.at) ||
        std::ranges::count(shunned, knowledge.grid().place(next.at)) > 0) {
      return PlaceRole::avoid;
    }
    const bool is_worth_a_visit = next.known == nullptr || next.known->arrows > 0 ||
                                  next.known->has_treasure || known.may_have_opened(*next.known);
    return is_worth_a_visit ? PlaceRole::goal : PlaceRole::pass;
  }));
}

/// The clues that prove the hazard to be there, if any do.
std::optional<std::vector<Index>> proof_of(Hazard hazard, Index at, Deductions& known) {
  if (hazard == Hazard::pit) {
    known.deduce_pits(Skill::linking);
    return known.pit_at(at) == Pit::proved ? std::optional{known.pit_proof(at).clues}
                                           : std::nullopt;
  }
  if (at == known.knowledge().end() && known.is_occupied(at)) {
    return std::vector{known.knowledge().position()};
  }
  known.weigh_smells();
  return known.chance_of_otyugh(at) == certain ? std::optional{known.visited_near(at)}
                                               : std::nullopt;
}

/// The totals of pits and Otyughs are not used. Only a step can be a gamble, and only a proof
/// clears one.
bool is_gamble(const Knowledge& knowledge, const Action& action) {
  const auto* walk = std::get_if<Walk>(&action);
  const Sight& sight = knowledge.sight();
  if (walk == nullptr || !knowledge.has_exit(walk->direction) ||
      (sight.smell != Smell::strong && sight.here.draft() == 0)) {
    return false;
  }
  const Deductions known{knowledge};
  const Index at = known.next_door(walk->direction);
  return (!known.has_no_pit(at) && known.may_hold(at, Hazard::pit) != Finding::no) ||
         (!known.has_no_otyugh(at) && known.may_hold(at, Hazard::otyugh) != Finding::no);
}

DeathReview review_death(const Knowledge& knowledge, const Action& step, Hazard hazard) {
  using enum DeathReview::Foresight;
  const Grid grid = knowledge.grid();
  Deductions known{knowledge};
  const Index at = known.next_door(std::get<Walk>(step).direction);
  if (const auto clues = proof_of(hazard, at, known)) {
    return {hazard, grid.place(at), proved, grid.places(*clues)};
  }
  std::vector<Index> warnings;
  for (const Move way : known.seen_exits(at)) {
    if (const Index next = grid.neighbour(at, way); knowledge.find(next) != nullptr) {
      warnings.push_back(next);
    }
  }
  const DungeonHint instead = advise(knowledge);
  const bool had_a_safe_way = !instead.risky && instead.reason != HintReason::towards_gamble;
  return {hazard, grid.place(at), had_a_safe_way ? needless_risk : forced_risk,
          grid.places(warnings)};
}

}  // namespace

constexpr Kind treasure_kind{
    .settings_of = [](Level level) { return rule_of(level).settings; },
    .has_grade_of = has_grade_of,
    .goal = treasure_fetched,
    .show_fights = show_fights,
    .advise = advise,
    .explore_next = explore_next,
    .is_gamble = is_gamble,
    .review = review_death,
    .solve = [](const SharedLayout& layout) { return solve(*layout); },
    .par = par_of,
    .judge = [](const SharedLayout& layout) { return judge(layout); },
    .grade = grade,
};

}  // namespace dungeon::maze
