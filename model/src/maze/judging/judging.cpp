#include "maze/judging/judging.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "maze/advice/advice.hpp"
#include "maze/game.hpp"
#include "maze/judging/careful_player.hpp"

namespace dungeon::maze {
namespace {

/// Tries every order of doorways, until one loses or none is left.
Finding always_wins(CarefulPlayer start, WorkBudget& budget) {
  const std::size_t places = start.layout().contents.size();
  // By their arrows, since the poorest is the likeliest to lose.
  std::multimap<int, CarefulPlayer> waiting;
  std::unordered_map<std::vector<bool>, int> fewest_arrows;
  const auto offer = [&](CarefulPlayer player) {
    constexpr Work places_copied_for_a_unit = 8;
    budget.spend(places / places_copied_for_a_unit);
    if (player.has_won()) {
      return;
    }
    const int arrows = player.arrows();
    const auto [fewest, is_new] = fewest_arrows.try_emplace(player.progress(), arrows);
    if (is_new || arrows < fewest->second) {
      fewest->second = arrows;
      waiting.emplace(arrows, std::move(player));
    }
  };
  for (offer(std::move(start)); !waiting.empty() && !budget.exhausted();) {
    const CarefulPlayer player = std::move(waiting.extract(waiting.begin()).mapped());
    const auto& doorways = player.doorways();
    const auto is_too_dear = [&](auto doorway) {
      return player.arrows_to_clear(doorway) > player.arrows();
    };
    if (doorways.empty() || std::ranges::any_of(doorways, is_too_dear)) {
      return Finding::no;
    }
    budget.spend(places);
    for (std::size_t i = has_arrows_to_spare(player) ? doorways.size() : 0;
         i < doorways.size() && !budget.exhausted(); ++i) {
      CarefulPlayer next = player;
      next.clear(doorways[i], budget);
      offer(std::move(next));
    }
  }
  return budget.exhausted() ? Finding::unknown : Finding::yes;
}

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
  for (const Skill each : {Skill::following, Skill::counting, Skill::linking}) {
    if (each >= skill && each <= highest && found == Finding::yes) {
      found = always_wins({layout, each, budget}, budget);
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

Fairness follow_hints(const SharedLayout& layout, WorkBudget& budget) {
  constexpr Work per_turn = 50;
  constexpr Work per_fact = 5;
  Game game{layout};
  int actions = 0;
  for (; game.status() == Status::playing; ++actions) {
    if (budget.exhausted()) {
      return {Finding::unknown, actions};
    }
    // A hint may read all that the player knows.
    const Knowledge& known = game.knowledge();
    budget.spend(per_turn + (per_fact * (known.visited().size() + known.clues().size())));
    const DungeonHint advice = deduction::advise(known);
    if (advice.risky) {
      return {Finding::no, actions};
    }
    game.apply(advice.action);
  }
  return {game.status() == Status::won ? Finding::yes : Finding::no, actions};
}

Judgement judge(const SharedLayout& layout, const JudgingLimits& limits) {
  const int distance = ways_to_end(*layout, Measure::moves).cost[layout->start];
  const DungeonSolution solution = solve(*layout, limits.solver);
  // A fair game is a sure win, so where there is none the hints need not be tried.
  if (std::holds_alternative<NoSureWin>(solution)) {
    return {distance, Finding::no, Finding::no, {}, {}};
  }
  WorkBudget budget{limits.hints};
  const auto [fair, actions] = follow_hints(layout, budget);
  const bool is_fair = fair == Finding::yes;
  return {distance,
          is_fair || std::holds_alternative<SureWin>(solution) ? Finding::yes : Finding::unknown,
          fair, par_of(solution), is_fair ? std::optional{actions} : std::nullopt};
}

}  // namespace dungeon::maze
