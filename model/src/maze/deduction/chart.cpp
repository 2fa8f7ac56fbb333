#include "maze/deduction/chart.hpp"

#include <algorithm>

namespace dungeon::maze::deduction {

Exits Sides::possible() const {
  Exits all = open;
  for (const Move direction : unseen) {
    all.open(direction);
  }
  return all;
}

Sides::Shapes Sides::cave_shapes() const {
  Shapes shapes{open};
  for (const Move direction : unseen) {
    for (std::size_t i = shapes.size(); i-- > 0;) {
      shapes.emplace_back(shapes[i]).open(direction);
    }
  }
  const auto is_no_cave = [](Exits exits) { return exits.is_tunnel() || exits.count() == 0; };
  shapes.erase(std::ranges::remove_if(shapes, is_no_cave).begin(), shapes.end());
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

ArrowWay::End Chart::follow(Index from, Shoot& shot, auto enter) const {
  using enum ArrowWay::End;
  const int distance = shot.distance;
  for (Index at = neighbour(from, shot.direction);; at = neighbour(at, shot.direction)) {
    enter(at);
    const Sides here = sides(at);
    if (here.is_surely_tunnel()) {
      if (at == from && shot.distance == distance) {
        return falls;  // A ring of tunnels, which only a drawn map can have.
      }
      shot.direction = here.open.round_the_bend(shot.direction);
    } else if ((!here.is_surely_cave() && at != knowledge_.end()) ||
               (shot.distance > 1 && here.unseen.has(shot.direction))) {
      return unknown;
    } else if (--shot.distance == 0 || !here.open.has(shot.direction)) {
      return shot.distance == 0 ? lands : falls;
    }
  }
}

ArrowWay Chart::arrow_way(Shoot shot) const {
  ArrowWay way;
  if (knowledge_.can_aim(shot)) {
    way.end = follow(knowledge_.position(), shot,
                     [&](Index at) { way.places.push_back(grid_.place(at)); });
  }
  return way;
}

std::optional<LikelyLanding> Chart::landing(const clue::Arrow& shot) const {
  Shoot left{shot.direction, shot.distance};
  Index last = shot.from;
  const ArrowWay::End end = follow(shot.from, left, [&](Index at) { last = at; });
  const bool sure = end == ArrowWay::End::lands;
  const bool if_a_cave = end == ArrowWay::End::unknown && left.distance == 1;
  return sure || if_a_cave ? std::optional{LikelyLanding{last, sure}} : std::nullopt;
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
  std::vector<Index> near;
  near.reserve(static_cast<std::size_t>(2 * moves * (moves + 1)) + 1);
  near.push_back(centre);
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
