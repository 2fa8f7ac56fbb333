#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <boost/container/small_vector.hpp>

#include "maze/knowledge.hpp"

namespace dungeon::maze {

/// A place that a walk steps into.
struct Arrival {
  Index at;
  /// Null if it is somewhere new.
  const Visited* known;
};

/// A walk from where the player stands, of one move or more.
struct Route {
  boost::container::small_vector<Move, 16> moves;
  Arrival last;

  int length() const { return static_cast<int>(moves.size()); }
};

/// None if there is no route.
std::vector<Action> walks_of(const std::optional<Route>& route);

/// What a search makes of a place.
enum class PlaceRole { avoid, pass, goal };

/// The shortest walk that ends with a goal. Only visited locations can be passed through. It asks
/// about the nearest places first, some more than once, and looks no farther than it must.
std::optional<Route> nearest(const Knowledge& known,
                             const std::function<PlaceRole(Arrival)>& role_of);

/// The walk to a goal with the least sum of dangers; of those, the shortest. Every new place must
/// be a goal.
std::optional<Route> least_dangerous(const Knowledge& known,
                                     const std::function<bool(Arrival)>& is_goal,
                                     const std::function<std::int64_t(Index)>& danger);

/// The shortest walk to `goal` through visited places that are safe. The goal itself may be any
/// place next to those, so the last step may be deadly. Empty if the player stands there.
std::optional<std::vector<Move>> route_to(const Knowledge& knowledge, Place goal);

}  // namespace dungeon::maze
