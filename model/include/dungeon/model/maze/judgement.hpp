#pragma once

#include <optional>

namespace dungeon {

/// `unknown` means that a search stopped at its budget.
enum class Finding { yes, no, unknown };

/// How a place is proved free of a pit. Each skill proves all that the lower ones do.
enum class Skill {
  /// It is next to a place with no draft, or it is the end, seen by daylight.
  following = 1,
  /// One draft at a time: its pits are all found, or it has only as many ways left as pits.
  counting = 2,
  /// It is free in every placement of pits that agrees with all the drafts.
  linking = 3,
};

/// How much thought a dungeon's pits ask for.
struct Grade {
  /// The highest that is needed.
  Skill skill = Skill::following;
  /// How often following runs dry, so that it takes counting or linking to go on.
  int steps = 0;
  /// How many of those steps take linking.
  int linking_steps = 0;

  bool operator==(const Grade&) const = default;
};

/// Whether a dungeon can be won by reasoning alone.
struct Grading {
  /// Whether a careful player wins, whichever of the equally good shots they pick.
  Finding guess_free = Finding::unknown;
  /// Nothing if no skill gets past the pits, or if the search stopped at its budget.
  std::optional<Grade> grade = {};

  bool operator==(const Grading&) const = default;
};

/// What kind of game a dungeon makes.
struct Judgement {
  /// The fewest moves from the start to the end, as if there were no Otyughs or pits.
  int distance = 0;
  Finding winnable = Finding::unknown;
  Finding fair = Finding::unknown;
  /// The fewest actions of a sure win, if that is proved.
  std::optional<int> par;
  /// The actions that the hints take to win, if the dungeon is fair.
  std::optional<int> hinted_actions;
};

}  // namespace dungeon
