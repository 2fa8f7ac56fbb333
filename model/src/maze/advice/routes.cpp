#include "maze/advice/routes.hpp"

#include <map>
#include <utility>
#include <vector>

namespace dungeon::maze::reasoning {
namespace {

/// The walk of no moves.
Route standing_still(const Chart& chart) {
  const Index at = chart.knowledge().position();
  return {Move::north, 0, {nullptr, Move::north, at, chart.find(at)}};
}

Route one_step_on(const Chart& chart, const Route& route, Move direction) {
  const Index to = chart.neighbour(route.last.to, direction);
  return {route.moves == 0 ? direction : route.first,
          route.moves + 1,
          {route.last.known, direction, to, chart.find(to)}};
}

/// Every exit but the way back.
Exits ways_on(const Route& route) {
  const Exits exits = route.last.known->exits;
  return route.moves == 0 ? exits : exits.without(opposite(route.last.direction));
}

}  // namespace

std::optional<Route> nearest(const Chart& chart,
                             const std::function<Verdict(const Doorway&)>& judge) {
  std::vector<Route> queue;
  queue.reserve(16);
  queue.push_back(standing_still(chart));
  std::vector<bool> reached(chart.knowledge().visited().size());
  reached[chart.number_of(*queue.front().last.known)] = true;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Move direction : ways_on(queue[i])) {
      const Route route = one_step_on(chart, queue[i], direction);
      const Visited* known = route.last.known;
      if (known != nullptr && reached[chart.number_of(*known)]) {
        continue;
      }
      const Verdict verdict = judge(route.last);
      if (verdict == Verdict::goal) {
        return route;
      }
      if (verdict == Verdict::pass && known != nullptr) {
        reached[chart.number_of(*known)] = true;
        queue.push_back(route);
      }
    }
  }
  return std::nullopt;
}

std::optional<Route> least_dangerous(const Chart& chart,
                                     const std::function<std::int64_t(Index)>& danger) {
  // Unlike a heap, a multimap breaks ties in the same way in every standard library.
  std::multimap<std::pair<std::int64_t, int>, Route> queue{{{0, 0}, standing_still(chart)}};
  std::vector<bool> settled(chart.knowledge().visited().size());
  while (!queue.empty()) {
    const auto [cost, route] = *queue.begin();
    queue.erase(queue.begin());
    const Visited* known = route.last.known;
    if (known == nullptr || (known->arrows > 0 && route.moves > 0)) {
      return route;
    }
    if (settled[chart.number_of(*known)]) {
      continue;
    }
    settled[chart.number_of(*known)] = true;
    for (const Move direction : ways_on(route)) {
      const Route next = one_step_on(chart, route, direction);
      queue.insert({{cost.first + danger(next.last.to), next.moves}, next});
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::maze::reasoning
