#include "maze/deduction/chart.hpp"

#include <algorithm>

#include "maze/layout.hpp"

namespace dungeon::maze::deduction {

Exits Sides::possible() const {
  Exits all = open;
  for (const Move direction : unseen) {
    all.open(direction);
  }
  return all;
}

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

bool Chart::may_tunnel_into_the_unknown(Index at) const {
  const Sides here = sides(at);
  return here.open.count() == 1 && here.unseen != Exits{} && at != knowledge_.end();
}

bool Chart::may_be_within_two_moves(const Visited& from, Index at) const {
  for (const Move first : from.exits) {
    const Index next = neighbour(from.location, first);
    for (const Move second : sides(next).possible()) {
      if (next == at || neighbour(next, second) == at) {
        return true;
      }
    }
  }
  return false;
}

std::vector<Index> Chart::visited_near(Index at) const {
  std::vector<Index> near = within(2, at);
  std::erase_if(near, [&](Index other) { return find(other) == nullptr; });
  return near;
}

Flight Chart::flight(Index from, Move direction, int distance) const {
  using enum ArrowWay::End;
  std::vector<Index> way;
  int caves_left = distance;
  for (Index at = neighbour(from, direction);; at = neighbour(at, direction)) {
    way.push_back(at);
    const Sides here = sides(at);
    if (here.is_surely_tunnel()) {
      if (at == from && caves_left == distance) {
        return {way, falls, caves_left};  // A ring of tunnels, which only a drawn map can have.
      }
      direction = here.open.round_the_bend(direction);
    } else if (!here.is_surely_cave() && at != knowledge_.end()) {
      return {way, unknown, caves_left};
    } else if (--caves_left == 0) {
      return {way, lands, 0};
    } else if (!here.open.has(direction)) {
      return here.unseen.has(direction) ? Flight{way, unknown, caves_left + 1}
                                        : Flight{way, falls, caves_left};
    }
  }
}

std::optional<Landing> Chart::landing(const clue::Arrow& shot) const {
  const Flight flown = flight(shot.from, shot.direction, shot.distance);
  const bool sure = flown.end == ArrowWay::End::lands;
  const bool if_a_cave = flown.end == ArrowWay::End::unknown && flown.caves_left == 1;
  return sure || if_a_cave ? std::optional{Landing{flown.way.back(), sure}} : std::nullopt;
}

bool Chart::may_be_the_end(Index at) const {
  if (knowledge_.settings().daylight) {
    return at == knowledge_.end();
  }
  const std::vector<Index> too_near =
      within(shortest_journey - 1, knowledge_.visited().front().location);
  return find(at) == nullptr && std::ranges::find(too_near, at) == too_near.end();
}

std::vector<Index> Chart::within(int moves, Index centre) const {
  std::vector<Index> near{centre};
  for (std::size_t done = 0; moves > 0; --moves) {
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

}  // namespace dungeon::maze::deduction
