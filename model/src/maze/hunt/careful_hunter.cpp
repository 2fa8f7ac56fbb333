#include "maze/hunt/careful_hunter.hpp"

#include <algorithm>
#include <vector>

namespace dungeon::maze::hunt {
namespace {

/// The board of a hunter who is imagined in a dungeon. It tells them only what they would perceive.
struct ImaginedHunt {
  Board known;
  Places pits;
  Places otyughs;

  void enter(Places places) {
    const Places living = otyughs - known.slain;
    known.ground |= places;
    for (const Index at : places) {
      const int stench = (2 * (known.near(at) & living).size()) + (known.ring(at) & living).size();
      known.drafts[at] = static_cast<std::uint8_t>((known.near(at) & pits).size());
      known.smells[at] = static_cast<Smell>(std::min(stench, 2));
    }
  }

  /// Enters those places, and then every safe one that can be reached. Returns the facts by then.
  Facts spread(Places next, Facts facts) {
    do {
      enter(next);
      facts = facts + follow(known);
      next = known.frontier() & safe_places(known, facts);
    } while (!next.empty());
    return facts;
  }
};

}  // namespace

std::optional<Progress> think(const Board& known, const Facts& facts, Skill most) {
  const std::vector<Clue> clues = open_clues(known, facts);
  for (Progress progress{facts};; progress.skill = Skill::linking) {
    const Facts counted = progress.facts = count_all(clues, progress.facts).value();
    progress.to_enter = known.frontier() & safe_places(known, counted);
    for (const Index lair : progress.to_enter.empty() ? counted.otyugh - known.slain : Places{}) {
      progress.to_slay |= known.is_within_reach(lair) ? Places::only(lair) : Places{};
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
  Places pits;
  Places otyughs;
  for (Index at = 0; at < layout.contents.size(); ++at) {
    pits |= layout.contents[at].pit ? Places::only(at) : Places{};
    otyughs |= layout.contents[at].otyugh_health > 0 ? Places::only(at) : Places{};
  }
  if (!std::ranges::all_of(otyughs, [&](Index at) { return layout.maze.exits(at).is_lair(); })) {
    return std::nullopt;
  }
  ImaginedHunt hunt{{layout.maze, otyughs.size()}, pits, otyughs};
  Board& known = hunt.known;
  Facts facts = hunt.spread(Places::only(layout.start), {});
  HuntGrade grade{.opening = known.ground.size()};
  if (grade.opening > limits.opening) {
    return std::nullopt;
  }
  while (known.slain != otyughs) {
    const bool may_link = grade.linking_steps < limits.linking_steps;
    const auto step = think(known, facts, may_link ? Skill::linking : Skill::counting);
    if (!step) {
      return std::nullopt;
    }
    const auto crooked = static_cast<int>(
        std::ranges::count_if(step->to_slay, [&](Index lair) { return known.is_crooked(lair); }));
    ++grade.steps;
    grade.linking_steps += step->skill == Skill::linking ? 1 : 0;
    grade.crooked_kills += crooked;
    grade.has_finale = crooked > 0;
    known.slain |= step->to_slay;
    // After a kill, the whole ground is smelt again.
    facts = hunt.spread(step->to_slay.empty() ? Places{} : known.ground, step->facts);
  }
  return grade;
}

}  // namespace dungeon::maze::hunt
