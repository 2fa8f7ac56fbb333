#include "maze/advice/routes.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace dungeon::maze {
namespace {

/// Walks from where the player stands, each one move longer than an earlier one. The first has
/// none.
class WalkTree {
 public:
  explicit WalkTree(const Knowledge& known) : known_{known} {
    walks_.push_back({{known.position(), known.find(known.position())}, Move::north, 0});
  }

  std::size_t size() const { return walks_.size(); }
  Arrival last(std::size_t walk) const { return walks_[walk].last; }
  /// Every exit but the way back.
  Exits ways_on(std::size_t walk) const {
    const Exits exits = last(walk).known->exits;
    return walk == 0 ? exits : exits.without(opposite(walks_[walk].direction));
  }
  Arrival beyond(std::size_t walk, Move direction) const {
    const Index at = known_.grid().neighbour(last(walk).at, direction);
    return {at, known_.find(at)};
  }

  /// Returns the number of the longer walk.
  std::size_t extend(std::size_t walk, Move direction, Arrival arrival) {
    walks_.push_back({arrival, direction, walk});
    return walks_.size() - 1;
  }

  Route route(std::size_t walk) const {
    Route route{{}, last(walk)};
    for (; walk != 0; walk = walks_[walk].before) {
      route.moves.push_back(walks_[walk].direction);
    }
    std::ranges::reverse(route.moves);
    return route;
  }

 private:
  struct Branch {
    Arrival last;
    Move direction;
    std::size_t before;
  };

  const Knowledge& known_;
  boost::container::small_vector<Branch, 32> walks_;
};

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
  WalkTree walks{known};
  const Index start = walks.last(0).at;
  // Most walks end next door, so a place is noted only once it is walked on from.
  LocationMap<bool> passed;
  for (std::size_t walk = 0; walk < walks.size(); ++walk) {
    if (walk > 0 && std::exchange(passed[walks.last(walk).at], true)) {
      continue;
    }
    for (const Move direction : walks.ways_on(walk)) {
      const Arrival next = walks.beyond(walk, direction);
      const PlaceRole role =
          next.at == start || passed.get(next.at) ? PlaceRole::avoid : role_of(next);
      if (role == PlaceRole::goal) {
        return walks.route(walks.extend(walk, direction, next));
      }
      if (role == PlaceRole::pass && next.known != nullptr) {
        walks.extend(walk, direction, next);
      }
    }
  }
  return std::nullopt;
}

std::optional<Route> least_dangerous(const Knowledge& known,
                                     const std::function<bool(Arrival)>& is_goal,
                                     const std::function<std::int64_t(Index)>& danger) {
  WalkTree walks{known};
  // Unlike a heap, a multimap breaks ties in the same way in every standard library.
  std::multimap<std::pair<std::int64_t, int>, std::size_t> by_danger_and_length{{{0, 0}, 0}};
  LocationMap<bool> settled;
  while (!by_danger_and_length.empty()) {
    const auto [cost, walk] = *by_danger_and_length.begin();
    by_danger_and_length.erase(by_danger_and_length.begin());
    if (std::exchange(settled[walks.last(walk).at], true)) {
      continue;
    }
    if (walk != 0 && is_goal(walks.last(walk))) {
      return walks.route(walk);
    }
    for (const Move direction : walks.ways_on(walk)) {
      const Arrival next = walks.beyond(walk, direction);
      by_danger_and_length.insert(
          {{cost.first + danger(next.at), cost.second + 1}, walks.extend(walk, direction, next)});
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::maze
