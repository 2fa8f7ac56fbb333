#include "maze/advice/routes.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "maze/deduction/deductions.hpp"

namespace dungeon::maze {
namespace {

/// A walk from where the player stands, one move longer than an earlier one. The first has none.
struct Branch {
  Arrival last;
  Move direction = Move::north;
  std::size_t before = 0;
};
using WalkTree = boost::container::small_vector<Branch, 32>;

/// Every exit but the way back.
Exits ways_on(const WalkTree& walks, std::size_t walk) {
  const Exits exits = walks[walk].last.known->exits;
  return walk == 0 ? exits : exits.without(opposite(walks[walk].direction));
}

Arrival arrival_at(Index at, const Knowledge& known) { return {at, known.find(at)}; }

Route route_of(const WalkTree& walks, std::size_t walk) {
  Route route{{}, walks[walk].last};
  for (; walk != 0; walk = walks[walk].before) {
    route.moves.push_back(walks[walk].direction);
  }
  std::ranges::reverse(route.moves);
  return route;
}

}  // namespace

std::vector<Action> walks_of(const std::optional<Route>& route) {
  std::vector<Action> walks;
  for (std::size_t step = 0; route && step < route->moves.size(); ++step) {
    walks.emplace_back(Walk{route->moves[step]});
  }
  return walks;
}

std::optional<Route> nearest(const Knowledge& known,
                             const std::function<PlaceRole(Arrival)>& role_of) {
  WalkTree walks{{arrival_at(known.position(), known)}};
  const Index start = known.position();
  // Most walks end next door, so a place is noted only once it is walked on from.
  LocationMap<bool> passed;
  for (std::size_t walk = 0; walk < walks.size(); ++walk) {
    if (walk > 0 && std::exchange(passed[walks[walk].last.at], true)) {
      continue;
    }
    for (const Move direction : ways_on(walks, walk)) {
      const Arrival next =
          arrival_at(known.grid().neighbour(walks[walk].last.at, direction), known);
      const PlaceRole role =
          next.at == start || passed.get(next.at) ? PlaceRole::avoid : role_of(next);
      if (role == PlaceRole::goal) {
        walks.push_back({next, direction, walk});
        return route_of(walks, walks.size() - 1);
      }
      if (role == PlaceRole::pass && next.known != nullptr) {
        walks.push_back({next, direction, walk});
      }
    }
  }
  return std::nullopt;
}

std::optional<Route> least_dangerous(const Knowledge& known,
                                     const std::function<bool(Arrival)>& is_goal,
                                     const std::function<std::int64_t(Index)>& danger) {
  WalkTree walks{{arrival_at(known.position(), known)}};
  // Unlike a heap, a multimap breaks ties in the same way in every standard library.
  std::multimap<std::pair<std::int64_t, int>, std::size_t> by_danger_and_length{{{0, 0}, 0}};
  LocationMap<bool> settled;
  while (!by_danger_and_length.empty()) {
    const auto [cost, walk] = *by_danger_and_length.begin();
    by_danger_and_length.erase(by_danger_and_length.begin());
    if (std::exchange(settled[walks[walk].last.at], true)) {
      continue;
    }
    if (walk != 0 && is_goal(walks[walk].last)) {
      return route_of(walks, walk);
    }
    for (const Move direction : ways_on(walks, walk)) {
      const Arrival next =
          arrival_at(known.grid().neighbour(walks[walk].last.at, direction), known);
      by_danger_and_length.insert({{cost.first + danger(next.at), cost.second + 1}, walks.size()});
      walks.push_back({next, direction, walk});
    }
  }
  return std::nullopt;
}

std::optional<std::vector<Move>> route_to(const Knowledge& knowledge, Place goal) {
  const Grid grid = knowledge.grid();
  if (goal == grid.place(knowledge.position())) {
    return std::vector<Move>{};
  }
  const deduction::Deductions known{knowledge};
  const auto route = nearest(knowledge, [&](Arrival next) {
    if (grid.place(next.at) == goal) {
      return PlaceRole::goal;
    }
    return known.may_walk_into(next.at) ? PlaceRole::pass : PlaceRole::avoid;
  });
  return route ? std::optional{std::vector<Move>(route->moves.begin(), route->moves.end())}
               : std::nullopt;
}

}  // namespace dungeon::maze
