#include "maze/hunt/levels.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

#include "maze/dealing/puzzles.hpp"
#include "maze/hunt/careful_hunter.hpp"

namespace dungeon::maze::hunt {
namespace {

struct HuntLevel {
  Settings settings;
  int least_steps;
  int least_linking_steps;
  int most_linking_steps;
  int least_crooked_kills;
};

/// In the order of `all_levels`.
constexpr std::array<HuntLevel, all_levels.size()> hunt_levels{{
    {{5, 5, false, 8, 0, 3, 3}, 4, 0, 0, 1},
    {{6, 6, false, 14, 0, 4, 5}, 6, 0, 0, 2},
    {{7, 7, false, 20, 0, 6, 6}, 7, 1, 1, 2},
    {{7, 7, false, 24, 0, 8, 6}, 8, 2, most_places, 1},
}};

constexpr std::uint64_t seed_of_the_guided_hunt = 2117;

const HuntLevel& rule_of(Level level) { return hunt_levels.at(static_cast<std::size_t>(level)); }

}  // namespace

Settings settings_of(Level level) { return rule_of(level).settings; }

bool is_hunt(const Layout& layout, Level level) {
  const HuntLevel& rule = rule_of(level);
  const auto grade = grade_hunt(layout, {.opening = rule.settings.rows * rule.settings.columns / 3,
                                         .linking_steps = rule.most_linking_steps});
  return grade && grade->has_finale && grade->steps >= rule.least_steps &&
         grade->linking_steps >= rule.least_linking_steps &&
         grade->crooked_kills >= rule.least_crooked_kills;
}

Deal deal_hunt(const PuzzleName& name) {
  if (name == guided_hunt) {
    return {hunt::settings_of(name.level), seed_of_the_guided_hunt, name};
  }
  return first_deal_that(name, hunt::settings_of(name.level),
                         [&](const Layout& layout) { return is_hunt(layout, name.level); });
}

}  // namespace dungeon::maze::hunt
