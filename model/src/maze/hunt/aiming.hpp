#pragma once

#include <vector>

#include "dungeon/model/maze/hunt.hpp"
#include "maze/hunt/knowledge.hpp"

namespace dungeon::maze::hunt {

/// A shot from the ground that lands in a lair.
struct Line {
  Index from;
  Shoot shot;
  Move side;
  bool turns;
};

/// All of them, side by side, and on each side the shortest first.
std::vector<Line> lines_into(Index lair, const Knowledge& known);
/// Whether they come in by at least two sides.
bool is_within_reach(Index lair, const Knowledge& known);
/// Whether those that never turn do not.
bool is_crooked(Index lair, const Knowledge& known);

/// As far as the last cave that an arrow of at most this distance can land in.
Flight flight_of(Index from, Shoot longest, const Knowledge& known);

}  // namespace dungeon::maze::hunt
