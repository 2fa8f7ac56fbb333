#include <utility>

#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

/// An action is kept, so it costs more than looking at a location.
constexpr std::size_t work_per_action = 16;

struct Walker {
  const Layout& layout;
  WorkBudget& budget;
  /// How many more must be picked up to finish the whole order.
  int arrows_lacking;
  int arrows = starting_arrows;
  Index at = layout.start;
  std::vector<Contents> contents = layout.contents;
  std::vector<std::optional<Move>> entered_by = std::vector<std::optional<Move>>(contents.size());
  std::vector<Action> actions = {};

  bool is_free(Index place) const {
    return contents[place].otyugh_health == 0 && place != layout.end;
  }

  /// Goes to the nearest wanted location, which the kill order promises is within reach.
  /// It costs only the locations it looks at, however large the dungeon.
  void go_to(auto is_wanted) {
    std::vector<Index> seen{at};
    std::size_t head = 0;
    for (; !is_wanted(seen.at(head)); ++head) {
      const Index from = seen[head];
      for (const Move direction : head == 0 || is_free(from) ? layout.maze.exits(from) : Exits{}) {
        if (const Index next = layout.maze.beyond(from, direction);
            next != at && !entered_by[next]) {
          entered_by[next] = direction;
          seen.push_back(next);
        }
      }
    }
    std::vector<Move> way;
    for (Index back = seen[head]; back != at;
         back = layout.maze.beyond(back, opposite(way.back()))) {
      way.push_back(*entered_by[back]);
    }
    for (const Index place : seen) {
      entered_by[place].reset();
    }
    budget.spend(seen.size() + (way.size() * work_per_action));
    for (; !way.empty(); way.pop_back()) {
      at = layout.maze.beyond(at, way.back());
      const std::uint8_t shots = std::exchange(contents[at].otyugh_health, 0);
      actions.insert(actions.end(), shots, Shoot{way.back(), 1});
      arrows -= shots;
      actions.emplace_back(Walk{way.back()});
      gather();
    }
  }

  void gather() {
    if (arrows_lacking > 0 && contents[at].arrows > 0) {
      arrows += contents[at].arrows;
      arrows_lacking -= std::exchange(contents[at].arrows, 0);
      actions.emplace_back(PickArrows{});
    }
  }
};

}  // namespace

std::optional<std::vector<Action>> walk_through(const Layout& layout, const KillOrder& order,
                                                WorkBudget budget) {
  Walker walker{layout, budget, -starting_arrows};
  for (const Index cave : order) {
    walker.arrows_lacking += layout.contents[cave].otyugh_health;
  }
  walker.gather();
  for (const Index cave : order) {
    if (budget.exhausted()) {
      return std::nullopt;
    }
    while (std::cmp_less(walker.arrows, walker.contents[cave].otyugh_health)) {
      walker.go_to([&](Index at) { return walker.is_free(at) && walker.contents[at].arrows > 0; });
    }
    walker.go_to([&](Index at) { return at == cave; });
  }
  return std::move(walker.actions);
}

}  // namespace dungeon::maze
