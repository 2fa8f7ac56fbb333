#pragma once

#include <optional>
#include <utility>

#include "dungeon/model/maze/dungeon.hpp"
#include "maze/maze.hpp"

namespace dungeon::maze {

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
