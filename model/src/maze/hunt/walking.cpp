#include "maze/hunt/walking.hpp"

#include <algorithm>

#include "maze/hunt/clues.hpp"

namespace dungeon::maze::hunt {

std::optional<Route> route_to(Places goals, const Knowledge& known) {
  const Board& board = known.board;
  // Wave n holds the places that are n moves from the nearest goal.
  std::vector<Places> waves{goals};
  for (Places reached = goals; !reached.has(known.position); reached |= waves.back()) {
    waves.push_back((board.near(waves.back()) & known.ground) - reached);
    if (waves.back().empty()) {
      return std::nullopt;
    }
  }
  Route route{known.position, {}};
  for (waves.pop_back(); !waves.empty(); waves.pop_back()) {
    const Exits exits = board.maze().exits(route.goal);
    route.moves.push_back(*std::ranges::find_if(exits, [&](Move direction) {
      return waves.back().has(board.grid().neighbour(route.goal, direction));
    }));
    route.goal = board.grid().neighbour(route.goal, route.moves.back());
  }
  return route;
}

Places plainly_safe(const Knowledge& known) {
  return known.frontier() & safe_places(known, follow(known));
}

}  // namespace dungeon::maze::hunt
