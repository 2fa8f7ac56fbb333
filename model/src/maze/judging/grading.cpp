#include "maze/judging/grading.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <utility>

#include "maze/judging/careful_player.hpp"
#include "maze/judging/spare_arrows.hpp"

namespace dungeon::maze {
namespace {

constexpr std::array all_skills{Skill::following, Skill::counting, Skill::linking};

/// Tries every order of doorways, until one loses or none is left.
class DoorwaySearch {
 public:
  explicit DoorwaySearch(WorkBudget& budget) : budget_{budget} {}

  Finding always_wins(CarefulPlayer start) {
    offer(std::move(start));
    while (!waiting_.empty() && !budget_.exhausted()) {
      const CarefulPlayer player = std::move(waiting_.extract(waiting_.begin()).mapped());
      if (can_lose_now(player)) {
        return Finding::no;
      }
      budget_.spend(player.layout().contents.size());
      if (!has_arrows_to_spare(player)) {
        try_each_doorway(player);
      }
    }
    return budget_.exhausted() ? Finding::unknown : Finding::yes;
  }

 private:
  static bool can_lose_now(const CarefulPlayer& player) {
    return player.doorways().empty() ||
           std::ranges::any_of(player.doorways(), [&](CarefulPlayer::Doorway doorway) {
             return player.arrows_to_clear(doorway) > player.arrows();
           });
  }

  void try_each_doorway(const CarefulPlayer& player) {
    for (const CarefulPlayer::Doorway doorway : player.doorways()) {
      if (budget_.exhausted()) {
        return;
      }
      CarefulPlayer next = player;
      next.clear(doorway, budget_);
      offer(std::move(next));
    }
  }

  void offer(CarefulPlayer player) {
    constexpr Work places_copied_for_a_unit = 8;
    budget_.spend(player.layout().contents.size() / places_copied_for_a_unit);
    if (player.has_won()) {
      return;
    }
    const int arrows = player.arrows();
    const auto [fewest, is_new] = fewest_arrows_.try_emplace(player.progress(), arrows);
    if (is_new || arrows < fewest->second) {
      fewest->second = arrows;
      waiting_.emplace(arrows, std::move(player));
    }
  }

  WorkBudget& budget_;
  /// By their arrows, since the poorest is the likeliest to lose.
  std::multimap<int, CarefulPlayer> waiting_;
  std::unordered_map<std::vector<bool>, int> fewest_arrows_;
};

}  // namespace

std::optional<Grade> grade_pits(const Layout& layout, Skill highest, WorkBudget& budget) {
  Ground ground{layout};
  Grade grade;
  for (ground.spread(budget); !ground.is_pit_free(layout.end) || !ground.has_all_treasure();
       ground.spread(budget)) {
    const std::optional<Skill> skill = ground.deduce(highest, budget);
    if (!skill || budget.exhausted()) {
      return std::nullopt;
    }
    grade.skill = std::max(grade.skill, *skill);
    ++grade.steps;
    grade.linking_steps += *skill == Skill::linking ? 1 : 0;
  }
  return grade;
}

Finding is_guess_free(const Layout& layout, Skill skill, WorkBudget& budget) {
  // Without pits, the higher skills add nothing.
  const Skill highest = layout.settings.pits > 0 ? Skill::linking : skill;
  Finding found = Finding::yes;
  for (const Skill each : all_skills) {
    if (each >= skill && each <= highest && found == Finding::yes) {
      found = DoorwaySearch{budget}.always_wins({layout, each, budget});
    }
  }
  return found;
}

Grading grade(const Layout& layout, WorkBudget& budget) {
  const std::optional<Grade> pits = grade_pits(layout, Skill::linking, budget);
  if (!pits) {
    return {budget.exhausted() ? Finding::unknown : Finding::no};
  }
  return {is_guess_free(layout, pits->skill, budget), pits};
}

Grading grade(const Layout& layout) {
  WorkBudget budget{10'000'000};
  return grade(layout, budget);
}

}  // namespace dungeon::maze
