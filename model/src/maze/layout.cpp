#include "maze/layout.hpp"

#include <algorithm>

namespace dungeon::maze {

int Layout::draft(Index at) const {
  int pits = 0;
  for (const Move direction : settings.pits > 0 ? maze.exits(at) : Exits{}) {
    pits += contents[maze.beyond(at, direction)].pit ? 1 : 0;
  }
  return pits;
}

std::optional<Move> Layout::daylight(Index at) const {
  for (const Move direction : settings.daylight ? maze.exits(at) : Exits{}) {
    if (maze.beyond(at, direction) == end) {
      return direction;
    }
  }
  return std::nullopt;
}

int Layout::treasures_to_fetch() const {
  return goal == Goal::all_treasure
             ? static_cast<int>(std::ranges::count_if(contents, &Contents::has_treasure))
             : 0;
}

}  // namespace dungeon::maze
