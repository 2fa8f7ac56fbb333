#pragma once

#include <variant>
#include <vector>

#include "dungeon/model/maze/actions.hpp"

namespace dungeon {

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

}  // namespace dungeon
