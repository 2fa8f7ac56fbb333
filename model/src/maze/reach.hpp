#pragma once

#include <optional>
#include <utility>

#include "dungeon/model/maze/dungeon.hpp"
#include "maze/maze.hpp"

// What carries along the passages: arrows and smells.
namespace dungeon::maze {

/// Calls `enter(place, heading)` for each place that an arrow flies into, until that returns false
/// or the arrow meets a wall. It goes straight through caves, and round the bends of tunnels.
template <class Enter>
void fly(const Maze& maze, Index from, Move heading, Enter enter) {
  bool has_met_a_cave = false;
  for (Index at = from; maze.exits(at).has(heading);) {
    at = maze.beyond(at, heading);
    if (!enter(at, heading)) {
      return;
    }
    if (maze.exits(at).is_cave()) {
      has_met_a_cave = true;
    } else if (at == from && !has_met_a_cave) {
      return;  // A ring of tunnels, which only a drawn map can have.
    } else {
      heading = maze.exits(at).round_the_bend(heading);
    }
  }
}

struct Landing {
  Index cave;
  /// The cave's exit by which the arrow comes in.
  Move side;

  bool operator==(const Landing&) const = default;
};

/// Where an arrow's distance ends, or nothing if it falls before that.
inline std::optional<Landing> landing_of(const Maze& maze, Index from, Move direction,
                                         int distance) {
  std::optional<Landing> landing;
  fly(maze, from, direction, [&](Index at, Move heading) {
    if (maze.exits(at).is_cave() && --distance == 0) {
      landing = {at, opposite(heading)};
    }
    return !landing;
  });
  return landing;
}

/// The smell at a location. `lives_at(location)` says whether a living Otyugh is there.
template <class LivesAt>
Smell smell_at(const Maze& maze, Index at, LivesAt lives_at) {
  std::optional<Index> two_moves_away;
  for (const Move first : maze.exits(at)) {
    const Index next_door = maze.beyond(at, first);
    if (lives_at(next_door)) {
      return Smell::strong;
    }
    for (const Move second : maze.exits(next_door).without(opposite(first))) {
      // In a maze with loops, two routes may lead to the same Otyugh.
      const Index beyond = maze.beyond(next_door, second);
      if (lives_at(beyond) && std::exchange(two_moves_away, beyond).value_or(beyond) != beyond) {
        return Smell::strong;
      }
    }
  }
  if (lives_at(at)) {
    return Smell::strong;
  }
  return two_moves_away ? Smell::faint : Smell::none;
}

}  // namespace dungeon::maze
