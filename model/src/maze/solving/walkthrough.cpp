#include <algorithm>
#include <utility>

#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

/// An action is kept, so it costs more than looking at a location.
constexpr std::size_t work_per_action = 16;

class Walker {
 public:
  Walker(const Layout& layout, const KillOrder& order, WorkBudget& budget)
      : layout_{layout},
        budget_{budget},
        contents_{layout.contents},
        entered_by_(contents_.size()),
        at_{layout.start} {
    for (const Index cave : order) {
      arrows_lacking_ += contents_[cave].otyugh_health;
    }
    gather();
  }

  void clear_and_enter(Index cave) {
    while (arrows_ < contents_[cave].otyugh_health) {
      follow(way_to([&](Index at) { return is_free(at) && contents_[at].arrows > 0; }));
    }
    follow(way_to([&](Index at) { return at == cave; }));
  }

  std::vector<Action> actions() && { return std::move(actions_); }

 private:
  bool is_free(Index at) const { return contents_[at].otyugh_health == 0 && at != layout_.end; }

  /// The moves to the nearest wanted location, which the kill order promises is within reach.
  /// It costs only the locations it looks at, however large the dungeon.
  template <class Wanted>
  std::vector<Move> way_to(Wanted wanted) {
    const Grid& grid = layout_.maze.grid();
    std::vector<Index> seen{at_};
    std::size_t head = 0;
    for (; !wanted(seen.at(head)); ++head) {
      const Index from = seen[head];
      for (const Move direction : head == 0 || is_free(from) ? layout_.maze.exits(from) : Exits{}) {
        const Index next = grid.neighbour(from, direction);
        if (next != at_ && !entered_by_[next]) {
          entered_by_[next] = direction;
          seen.push_back(next);
        }
      }
    }
    std::vector<Move> way;
    for (Index at = seen[head]; at != at_; at = grid.neighbour(at, opposite(way.back()))) {
      way.push_back(*entered_by_[at]);
    }
    std::ranges::reverse(way);
    for (const Index at : seen) {
      entered_by_[at].reset();
    }
    budget_.spend(seen.size() + (way.size() * work_per_action));
    return way;
  }

  void follow(const std::vector<Move>& way) {
    for (const Move direction : way) {
      at_ = layout_.maze.beyond(at_, direction);
      const int shots = std::exchange(contents_[at_].otyugh_health, 0);
      actions_.insert(actions_.end(), static_cast<std::size_t>(shots), Shoot{direction, 1});
      arrows_ -= shots;
      actions_.emplace_back(Walk{direction});
      gather();
    }
  }

  void gather() {
    if (arrows_lacking_ > 0 && contents_[at_].arrows > 0) {
      const int found = std::exchange(contents_[at_].arrows, 0);
      arrows_ += found;
      arrows_lacking_ -= found;
      actions_.emplace_back(PickArrows{});
    }
  }

  const Layout& layout_;
  WorkBudget& budget_;
  std::vector<Contents> contents_;
  std::vector<std::optional<Move>> entered_by_;
  Index at_;
  int arrows_ = starting_arrows;
  /// How many more must be picked up to finish the whole order.
  int arrows_lacking_ = -starting_arrows;
  std::vector<Action> actions_;
};

}  // namespace

std::optional<std::vector<Action>> walk_through(const Layout& layout, const KillOrder& order,
                                                WorkBudget budget) {
  Walker walker{layout, order, budget};
  for (const Index cave : order) {
    if (budget.exhausted()) {
      return std::nullopt;
    }
    walker.clear_and_enter(cave);
  }
  return std::move(walker).actions();
}

}  // namespace dungeon::maze
