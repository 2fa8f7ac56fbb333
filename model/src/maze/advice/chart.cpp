#include "maze/advice/chart.hpp"

#include <algorithm>

#include "maze/layout.hpp"

namespace dungeon::maze::reasoning {

std::vector<Exits> Sides::cave_shapes() const {
  std::vector<Exits> shapes;
  shapes.reserve(std::size_t{1} << unseen.count());
  shapes.push_back(open);
  for (const Move direction : unseen) {
    for (std::size_t i = shapes.size(); i-- > 0;) {
      shapes.emplace_back(shapes[i]).open(direction);
    }
  }
  std::erase_if(shapes, [](Exits exits) { return exits.is_tunnel() || exits.count() == 0; });
  return shapes;
}

Exits Chart::ways_on_grid(Index at) const {
  Exits ways;
  for (const Move direction : all_moves) {
    if (grid_.wrapped || !grid_.crosses_edge(at, direction)) {
      ways.open(direction);
    }
  }
  return ways;
}

Exits Chart::seen_exits(Index at) const {
  if (const Visited* visited = find(at)) {
    return visited->exits;
  }
  Exits seen;
  for (const Move direction : all_moves) {
    const Visited* next = find(neighbour(at, direction));
    if (next != nullptr && next->exits.has(opposite(direction))) {
      seen.open(direction);
    }
  }
  return seen;
}

Sides Chart::sides(Index at) const {
  if (const Visited* visited = find(at)) {
    return {visited->exits, {}};
  }
  Sides sides{seen_exits(at), {}};
  // A passage between two locations that are both joined to the explored part would close a loop.
  const bool no_second_join = knowledge_.settings().interconnectivity == 0 && sides.open != Exits{};
  for (const Move direction : ways_on_grid(at)) {
    const Index next = neighbour(at, direction);
    if (find(next) == nullptr && (!no_second_join || seen_exits(next) == Exits{})) {
      sides.unseen.open(direction);
    }
  }
  return sides;
}

std::optional<Landing> Chart::landing(const clue::Shot& shot) const {
  Index at = shot.from;
  Move heading = shot.direction;
  int caves_left = shot.distance;
  while (true) {
    at = neighbour(at, heading);
    const Sides here = sides(at);
    if (here.unseen != Exits{}) {
      return caves_left == 1 ? std::optional{Landing{at, false}} : std::nullopt;
    }
    if (here.open.is_tunnel()) {
      if (at == shot.from && caves_left == shot.distance) {
        return std::nullopt;  // A ring of tunnels, which only a drawn map can have.
      }
      heading = here.open.round_the_bend(heading);
    } else if (--caves_left == 0) {
      return Landing{at, true};
    } else if (!here.open.has(heading)) {
      return std::nullopt;
    }
  }
}

std::vector<Index> Chart::too_near_for_the_end() const {
  std::vector<Index> near{knowledge_.visited().front().location};
  std::size_t done = 0;
  for (int moves = 1; moves < shortest_journey; ++moves) {
    for (const std::size_t ring_end = near.size(); done < ring_end; ++done) {
      for (const Move direction : seen_exits(near[done])) {
        const Index next = neighbour(near[done], direction);
        if (std::ranges::find(near, next) == near.end()) {
          near.push_back(next);
        }
      }
    }
  }
  return near;
}

}  // namespace dungeon::maze::reasoning
