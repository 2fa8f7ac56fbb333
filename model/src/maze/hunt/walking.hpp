#pragma once

#include <optional>
#include <vector>

#include "maze/hunt/knowledge.hpp"

namespace dungeon::maze::hunt {

struct Route {
  Index goal;
  /// None if the hunter stands there.
  std::vector<Move> moves;
};

/// The shortest walk over the ground to any of the goals, which may be a step beyond it.
std::optional<Route> route_to(Places goals, const Knowledge& known);

/// The places next to the ground that following proves safe.
Places plainly_safe(const Knowledge& known);

}  // namespace dungeon::maze::hunt
