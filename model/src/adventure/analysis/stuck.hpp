#pragma once

#include <optional>
#include <vector>

#include "adventure/engine.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure {

/// A point of no return: a win was left before the last action of the route, and none is after it.
struct StuckPlace {
  RoomId room;
  /// The exit that the last action took, if it took one.
  std::optional<ExitId> exit;
  /// The end of a route from the start, at most `longest_route` actions of it.
  std::vector<Action> route;
  std::size_t actions_left_out = 0;
};

struct StuckPlaces {
  static constexpr std::size_t longest_route = 60;
  static constexpr std::size_t most_places = 100;

  /// One for each room at most, nearest to the start first.
  std::vector<StuckPlace> places;
  /// False if the search stopped at its budget or at `most_places`, so there may be more.
  bool complete = true;
};

inline constexpr Work stuck_search_limit = 4'000'000;

/// Finds where a player can be left with no win and yet play on for ever. One who is bound to die
/// is not stuck: the game will tell them. The game must be one that can be won.
///
/// Any key can be dropped before any one-way exit, and saying so helps no author. So the player is
/// taken to drop nothing on the way, unless the world cannot be won without. They may drop things
/// to get out again.
StuckPlaces find_stuck_places(const Engine& from, Work limit = stuck_search_limit);

}  // namespace dungeon::adventure
