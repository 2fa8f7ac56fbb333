#pragma once

#include <optional>

namespace dungeon {

/// `unknown` means that a search stopped at its budget.
enum class Finding { yes, no, unknown };

/// What kind of game a dungeon makes.
struct Judgement {
  /// The fewest moves from the start to the end, as if there were no Otyughs.
  int distance = 0;
  Finding winnable = Finding::unknown;
  Finding fair = Finding::unknown;
  /// The fewest actions of a sure win, if that is proved.
  std::optional<int> par;
  /// The actions that the hints take to win, if the dungeon is fair.
  std::optional<int> hinted_actions;
};

}  // namespace dungeon
