#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "dungeon/model/maze/actions.hpp"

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

/// Actions that win without ever entering a pit or a living Otyugh's cave. In a puzzle, they
/// bring out all the treasure.
struct SureWin {
  std::vector<DungeonAction> actions;
  /// Whether it is proved that no sure win has fewer actions, which makes their number par.
  bool proved_shortest = false;
};

/// Proof that there is no sure win.
struct NoSureWin {
  enum class Cause {
    /// No passage leads to the end, as only in a drawn map.
    cut_off,
    /// Fewer arrows can be had than are needed.
    too_few_arrows,
    /// Enough could be had, but only by spending them on Otyughs that are not in the way.
    arrows_cost_too_much,
    /// Every way to the end leads through a pit.
    pits_in_the_way,
  };

  Cause cause = Cause::cut_off;
  /// To kill the Otyughs on the least guarded way to the end.
  int arrows_needed = 0;
  /// No safe play comes by more than this, counting those that the player starts with.
  int arrows_to_be_had = 0;

  bool operator==(const NoSureWin&) const = default;
};

/// The search stopped at its budget.
struct Undecided {};

using DungeonSolution = std::variant<SureWin, NoSureWin, Undecided>;

/// What came of the search for a guess-free seed. docs/fair-games.md defines the terms.
struct SeedSearch {
  enum class Outcome {
    found,
    /// Every seed that there was time for was proved not to be guess-free.
    none_found,
    /// Dungeons of this size are not judged at all.
    too_large,
    /// None was proved guess-free, but for some the proof stopped at its budget.
    undecided,
  };
  /// Each includes those before it.
  enum class Assurance { nothing, winnable, fair, guess_free };

  Outcome outcome = Outcome::too_large;
  /// The seed to play, whatever the outcome.
  std::uint64_t seed = 0;
  /// The most that is proved of that seed.
  Assurance assurance = Assurance::nothing;

  bool operator==(const SeedSearch&) const = default;
};

}  // namespace dungeon
