#include "maze/hunt/careful_hunter.hpp"

#include <algorithm>
#include <vector>

#include "maze/hunt/aiming.hpp"

namespace dungeon::maze::hunt {
namespace {

/// Enters every safe place that can be reached, and returns the facts as they then are.
Facts spread(Knowledge& known, Facts facts, const Dangers& dangers) {
  while (true) {
    facts = facts + follow(known);
    const Places next = known.frontier() & safe_places(known, facts);
    if (next.empty()) {
      return facts;
    }
    dangers.enter(next, known);
  }
}

}  // namespace

std::optional<Progress> think(const Knowledge& known, const Facts& facts, Skill most) {
  const std::vector<Clue> clues = open_clues(known, facts);
  for (Progress progress{facts};; progress.skill = Skill::linking) {
    const Facts counted = progress.facts = count_all(clues, progress.facts).value();
    progress.to_enter = known.frontier() & safe_places(known, counted);
    for (const Index lair : progress.to_enter.empty() ? counted.otyugh - known.slain : Places{}) {
      progress.to_slay |= is_within_reach(lair, known) ? Places::only(lair) : Places{};
    }
    if (!(progress.to_enter | progress.to_slay).empty()) {
      return progress;
    }
    progress.facts = most == Skill::linking ? link_all(clues, counted) : counted;
    if (progress.facts == counted) {
      return std::nullopt;
    }
  }
}

std::optional<HuntGrade> grade_hunt(const Layout& layout, const GradingLimits& limits) {
  const Dangers dangers{layout};
  const auto is_lair = [&](Index at) { return layout.maze.exits(at).is_lair(); };
  if (!std::ranges::all_of(dangers.otyughs(), is_lair)) {
    return std::nullopt;
  }
  Knowledge known{Board{layout.maze}, dangers.otyughs().size(), layout.start};
  dangers.enter(Places::only(layout.start), known);
  Facts facts = spread(known, {}, dangers);
  HuntGrade grade{.opening = known.ground.size()};
  if (grade.opening > limits.opening) {
    return std::nullopt;
  }
  while (known.slain != dangers.otyughs()) {
    const bool may_link = grade.linking_steps < limits.linking_steps;
    const auto step = think(known, facts, may_link ? Skill::linking : Skill::counting);
    if (!step) {
      return std::nullopt;
    }
    const auto crooked = static_cast<int>(
        std::ranges::count_if(step->to_slay, [&](Index lair) { return is_crooked(lair, known); }));
    ++grade.steps;
    grade.linking_steps += step->skill == Skill::linking ? 1 : 0;
    grade.crooked_kills += crooked;
    grade.has_finale = crooked > 0;
    if (!step->to_slay.empty()) {
      dangers.slay(step->to_slay, known);
    }
    facts = spread(known, step->facts, dangers);
  }
  return grade;
}

}  // namespace dungeon::maze::hunt
