#include <algorithm>
#include <array>
#include <limits>

#include "maze/advice/advice.hpp"
#include "maze/judging/judging.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze {
namespace {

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
  const deduction::Certainties certain{known};
  for (MapPlace& place : places) {
    if (const Visited* visited = known.find(known.grid().index(place.place))) {
      place.smell_is_stale = certain.is_stale(*visited);
      place.has_otyugh = certain.evidence(visited->location) == deduction::Evidence::injured;
    }
  }
}

}  // namespace

constinit const Kind treasure_kind{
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
