#include "maze/dealing/puzzles.hpp"

#include <array>
#include <limits>

#include "maze/building/generator.hpp"
#include "maze/judging/grading.hpp"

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

bool is_puzzle(const Layout& layout, const LevelRule& rule) {
  // A budget would make the puzzle depend on how the search is written.
  WorkBudget unlimited{std::numeric_limits<Work>::max()};
  const std::optional<Grade> grade = grade_pits(layout, rule.least.skill, unlimited);
  return grade && grade->skill == rule.least.skill && grade->steps >= rule.least.steps &&
         grade->steps <= rule.most_steps && grade->linking_steps >= rule.least.linking_steps &&
         is_guess_free(layout, grade->skill, unlimited) == Finding::yes;
}

}  // namespace

Settings settings_of(Level level) { return rule_of(level).settings; }

Deal first_deal_that(const PuzzleName& name, const Settings& settings,
                     const std::function<bool(const Layout&)>& passes) {
  const std::uint64_t level = (static_cast<std::size_t>(name.kind) * all_levels.size()) +
                              static_cast<std::size_t>(name.level);
  const std::uint64_t sequence = split_mix((level << 32) + name.number, 0);
  for (std::uint64_t tried = 0;; ++tried) {
    if (const Deal deal{settings, split_mix(sequence, tried), name}; passes(candidate(deal))) {
      return deal;
    }
  }
}

Deal deal_puzzle(const PuzzleName& name) {
  const LevelRule& rule = rule_of(name.level);
  return first_deal_that(name, rule.settings,
                         [&](const Layout& layout) { return is_puzzle(layout, rule); });
}

}  // namespace dungeon::maze
