#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "dungeon/model/maze/hunt.hpp"
#include "maze/knowledge.hpp"
#include "maze/small_set.hpp"

namespace dungeon::maze::hunt {

using Places = SmallSet;

/// A shot from the ground that lands in a lair.
struct Line {
  Index from;
  Shoot shot;
  Move side;
  bool turns;
};

/// A hunter's map, with all that they have perceived on it. It has no way to reach the dangers.
struct Board {
  /// With nothing visited. The maze must outlive it.
  Board(const Maze& maze, int otyughs);
  explicit Board(const Knowledge& known);

  const Grid& grid() const { return maze.grid(); }
  /// The places one passage from a place, or from any of several.
  Places near(Index at) const { return next_door[at]; }
  Places near(Places places) const;
  /// Those whose shortest route from it is two passages.
  Places ring(Index at) const { return near(near(at)) - near(at) - Places::only(at); }
  /// The places that are one step from the ground.
  Places frontier() const { return near(ground) - ground; }

  /// All of them, side by side, and on each side the shortest first.
  std::vector<Line> lines_into(Index lair) const;
  /// Whether they come in by at least two sides.
  bool is_within_reach(Index lair) const;
  /// Whether those that never turn do not.
  bool is_crooked(Index lair) const;
  /// As far as the last cave that an arrow of at most this distance can land in.
  Flight flight_of(Index from, Shoot longest) const;

  const Maze& maze;
  /// Living or slain.
  int otyughs;
  Places lairs;
  std::array<Places, Places::limit> next_door;
  /// The visited places.
  Places ground;
  Places wounded;
  Places slain;
  // Of the ground. A kill brings every smell up to date.
  std::array<std::uint8_t, Places::limit> drafts = {};
  std::array<Smell, Places::limit> smells = {};
  /// Of the wounded.
  std::array<std::optional<Move>, Places::limit> guarded = {};
};

}  // namespace dungeon::maze::hunt
