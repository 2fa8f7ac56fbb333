#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "maze/advice/chart.hpp"

namespace dungeon::maze::reasoning {

/// A step out of a visited location.
struct Doorway {
  const Visited* from;
  Move direction;
  Index to;
  /// Null if the step leads somewhere new.
  const Visited* known;
};

/// A walk from where the player stands.
struct Route {
  Move first;
  int moves;
  Doorway last;
};

/// What a search makes of a doorway.
enum class Verdict { avoid, pass, goal };

/// The shortest walk that ends with a goal. Only visited locations can be passed through. It asks
/// about the nearest doorways first, and looks no farther than it must.
std::optional<Route> nearest(const Chart& chart,
                             const std::function<Verdict(const Doorway&)>& judge);

/// The walk to somewhere new, or to arrows, with the least sum of dangers; of those, the shortest.
std::optional<Route> least_dangerous(const Chart& chart,
                                     const std::function<std::int64_t(Index)>& danger);

}  // namespace dungeon::maze::reasoning
