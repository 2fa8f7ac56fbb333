#pragma once

#include <optional>
#include <span>
#include <vector>

#include "adventure/analysis/guided_search.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure::analysis {

/// A win was left before the last action of the route, and none is after it.
struct PointOfNoReturn {
  RoomId room;
  /// The exit that the last action took, if it took one.
  std::optional<ExitId> exit;
  /// The end of a route from the start, at most `longest_route` actions of it.
  std::vector<Action> route;
  std::size_t actions_left_out = 0;
};

struct StuckPlaces {
  static constexpr std::size_t longest_route = 1'000;
  static constexpr std::size_t most_places = 100;

  /// At most one for each room, and one for each last action.
  std::vector<PointOfNoReturn> places;
  /// False if the search stopped at its budget or at `most_places`, so there may be more.
  bool complete = true;
};

inline constexpr Work stuck_search_limit = 4'000'000;

/// Finds where a player can be left with no win and yet play on for long. One who is bound to die
/// soon is not stuck: the game will tell them. It tries every state if there are few enough, and if
/// not, those nearest the start and each wrong step along a win.
///
/// Any key can be dropped before any one-way exit, and saying so helps no author. So the player is
/// taken to put nothing down on the way, unless the world cannot be won without. They may do so to
/// get out again. The game must be in play, and the search must be for any win from it.
StuckPlaces find_stuck_places(GuidedSearch& search, const State& from, const Rulebook& book,
                              std::span<const Action> win, Work limit = stuck_search_limit);

}  // namespace dungeon::adventure::analysis
