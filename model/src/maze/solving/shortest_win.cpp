#include <algorithm>
#include <optional>
#include <queue>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "maze/solving/solver.hpp"
#include "maze/split_mix.hpp"

// A* in which a step is "kill what lives next door, enter, and perhaps pick up": any shot can wait
// until the player is next door, and any pickup can be made on entering.
//
// Remembering every pile taken would multiply the states by the ways to choose among them. So piles
// grow back, but for a few that are watched. That can only shorten the win, so a win that takes no
// pile twice is truly shortest. If it does take one twice, that one is watched from then on.
namespace dungeon::maze {
namespace {

/// The shortest walks that fetch a puzzle's treasure and then reach the end, as if there were no
/// Otyughs: a travelling salesman's table, after Held and Karp. Empty outside a puzzle.
class TreasureTour {
 public:
  /// Places with treasure, a bit for each.
  using Set = std::uint32_t;
  /// The table doubles with each.
  static constexpr int most_treasures = 12;

  explicit TreasureTour(const Layout& layout) {
    for (Index at = 0; layout.goal == Goal::all_treasure && at < layout.contents.size(); ++at) {
      if (layout.contents[at].has_treasure()) {
        places_.push_back(at);
        std::vector<int>& moves =
            moves_to_.emplace_back(ways_to_end(layout, Measure::moves, at).cost);
        // Longer than any way, and yet safe to add up.
        std::ranges::replace(moves, WaysToEnd::cut_off, most_locations);
        onwards_.push_back({moves[layout.end]});
      }
    }
    // Each set comes after all its subsets, which are all that it reads.
    for (Set left = 1; left <= all(); ++left) {
      for (std::size_t i = 0; i < places_.size(); ++i) {
        onwards_[i].push_back(actions(places_[i], left));
      }
    }
  }

  Set all() const { return (Set{1} << places_.size()) - 1; }
  /// The treasure at a location, if there is any.
  Set at(Index location) const {
    const auto found = std::ranges::find(places_, location);
    return found == places_.end() ? 0 : Set{1} << (found - places_.begin());
  }

  /// The moves and pickups of the shortest walk from a location. 0 if nothing is left to fetch.
  int actions(Index from, Set left) const {
    int fewest = left == 0 ? 0 : std::numeric_limits<int>::max();
    for (std::size_t next = 0; next < places_.size(); ++next) {
      if (const Set bit = Set{1} << next; (left & bit) != 0) {
        fewest = std::min(fewest, moves_to_[next][from] + 1 + onwards_[next][left ^ bit]);
      }
    }
    return fewest;
  }

 private:
  std::vector<Index> places_;
  /// For each place with treasure, the moves to it from everywhere.
  std::vector<std::vector<int>> moves_to_;
  /// For each place with treasure, the actions from there, by the set that is left after it.
  std::vector<std::vector<int>> onwards_;
};

/// Never more than the actions that a sure win still takes, which is what A* needs.
///
/// The ways to the end are measured once, with every Otyugh alive. A way that is cheaper now must
/// pass through a cleared cave, and from the last such cave it costs what it always did.
class LowerBound {
 public:
  /// The least that Otyughs add to the way, from any cave cleared so far.
  struct Cleared {
    int delay = WaysToEnd::cut_off;
    int shots = WaysToEnd::cut_off;
  };

  /// `shots` is measured in shots, and must outlive this.
  LowerBound(const Layout& layout, const WaysToEnd& shots)
      : moves_{ways_to_end(layout, Measure::moves).cost},
        moves_and_shots_{ways_to_end(layout, Measure::moves_and_shots).cost},
        shots_{shots.cost} {
    for (const Contents& contents : layout.contents) {
      largest_pile_ = std::max<int>(largest_pile_, contents.arrows);
    }
  }

  Cleared including(Index cave, Cleared cleared) const {
    return {std::min(cleared.delay, moves_and_shots_[cave] - moves_[cave]),
            std::min(cleared.shots, shots_[cave])};
  }

  /// `tour` is the fewest moves and pickups that the treasure left takes, on the way to the end.
  int actions_left(Index at, int arrows, Cleared cleared, int tour) const {
    const Cleared least = including(at, cleared);
    const int pickups = (std::max(least.shots - arrows, 0) + largest_pile_ - 1) / largest_pile_;
    return std::max(moves_[at] + least.delay, tour + least.shots) + pickups;
  }

 private:
  std::vector<int> moves_;
  std::vector<int> moves_and_shots_;
  const std::vector<int>& shots_;
  int largest_pile_ = 1;
};

/// Gives each of up to 64 locations a bit of its own.
class LocationBits {
 public:
  /// 0 if it has none.
  std::uint64_t of(Index location) const {
    const auto found = std::ranges::find(locations_, location);
    return found == locations_.end() ? 0 : std::uint64_t{1} << (found - locations_.begin());
  }

  /// False if no bit is left for it.
  bool add(Index location) {
    if (of(location) == 0 && locations_.size() < 64) {
      locations_.push_back(location);
    }
    return of(location) != 0;
  }

 private:
  std::vector<Index> locations_;
};

struct Situation {
  Index at = 0;
  int arrows = starting_arrows;
  TreasureTour::Set treasure_left = 0;
  std::uint64_t killed = 0;
  std::uint64_t taken = 0;

  bool operator==(const Situation&) const = default;
};

struct SituationHash {
  std::size_t operator()(const Situation& s) const {
    const std::uint64_t sets = split_mix(split_mix(s.killed, s.treasure_left), s.taken);
    return static_cast<std::size_t>(split_mix(sets + static_cast<unsigned>(s.arrows), s.at));
  }
};

/// A situation, and the step that led to it.
struct Node {
  Situation situation;
  LowerBound::Cleared cleared;
  int actions = 0;
  std::optional<std::uint32_t> parent;
  Move direction{};
  std::uint8_t shots = 0;
  bool takes_treasure = false;
  bool takes_arrows = false;
};

/// One run of A*, with one set of watched piles.
struct RelaxedSearch {
  /// The steps of a shortest win, none if no win beats `to_beat`, or nothing if it gave up.
  std::optional<std::vector<Node>> run() {
    Node start;
    start.situation.at = layout.start;
    start.situation.treasure_left = tour.all();
    arrive(start);
    while (!queue.empty()) {
      const std::uint32_t id = std::get<2>(queue.top());
      queue.pop();
      const Node& node = nodes[id];
      if (node.situation.at == layout.end) {
        return steps_to(id);
      }
      const bool outdone = fewest_actions.at(node.situation) < node.actions;
      if (budget.exhausted() || (!outdone && !expand(id))) {
        return std::nullopt;
      }
    }
    return std::vector<Node>{};
  }

  /// False if it met more Otyughs than a situation can tell apart.
  bool expand(std::uint32_t id) {
    const Node from = nodes[id];
    for (const Move direction : layout.maze.exits(from.situation.at)) {
      Node next{from.situation, from.cleared, from.actions + 1, id, direction};
      const Index at = layout.maze.beyond(from.situation.at, direction);
      next.situation.at = at;
      const std::uint8_t health = layout.contents[at].otyugh_health;
      if (health > 0 && (from.situation.killed & otyugh_caves.of(at)) == 0) {
        if (health > from.situation.arrows) {
          continue;
        }
        if (!otyugh_caves.add(at)) {
          return false;
        }
        next.shots = health;
        next.actions += health;
        next.situation.arrows -= health;
        next.situation.killed |= otyugh_caves.of(at);
        next.cleared = bound.including(at, from.cleared);
      }
      arrive(next);
    }
    return true;
  }

  void arrive(Node node) {
    Situation& now = node.situation;
    if (now.at == layout.end && now.treasure_left != 0) {
      return;
    }
    if (const TreasureTour::Set here = now.treasure_left & tour.at(now.at); here != 0) {
      now.treasure_left ^= here;
      node.takes_treasure = true;
      ++node.actions;
    }
    offer(node);
    const int pile = layout.contents[now.at].arrows;
    if (pile > 0 && now.at != layout.end && (now.taken & watched.of(now.at)) == 0) {
      now.arrows += pile;
      now.taken |= watched.of(now.at);
      node.takes_arrows = true;
      ++node.actions;
      offer(node);
    }
  }

  void offer(const Node& node) {
    const Situation& now = node.situation;
    const int at_best = node.actions + bound.actions_left(now.at, now.arrows, node.cleared,
                                                          tour.actions(now.at, now.treasure_left));
    if (at_best >= to_beat) {
      return;
    }
    const auto [fewest, is_new] = fewest_actions.try_emplace(now, node.actions);
    if (is_new || node.actions < fewest->second) {
      fewest->second = node.actions;
      queue.emplace(-at_best, node.actions, static_cast<std::uint32_t>(nodes.size()));
      nodes.push_back(node);
      budget.spend(1);
    }
  }

  std::vector<Node> steps_to(std::uint32_t last) const {
    std::vector<Node> steps;
    for (std::optional id = last; id; id = nodes[*id].parent) {
      steps.push_back(nodes[*id]);
    }
    std::ranges::reverse(steps);
    return steps;
  }

  const Layout& layout;
  const LowerBound& bound;
  const TreasureTour& tour;
  const LocationBits& watched;
  int to_beat;
  WorkBudget& budget;
  LocationBits otyugh_caves = {};
  std::vector<Node> nodes = {};
  std::unordered_map<Situation, int, SituationHash> fewest_actions = {};
  /// The best bound first, then the furthest along, then the newest: there are no ties.
  std::priority_queue<std::tuple<int, int, std::uint32_t>> queue = {};
};

std::vector<Index> piles_taken_twice(const std::vector<Node>& steps) {
  std::set<Index> taken;
  std::vector<Index> twice;
  for (const Node& step : steps) {
    if (step.takes_arrows && !taken.insert(step.situation.at).second) {
      twice.push_back(step.situation.at);
    }
  }
  return twice;
}

std::vector<Action> actions_of(const std::vector<Node>& steps) {
  std::vector<Action> actions;
  for (const Node& step : steps) {
    actions.insert(actions.end(), step.shots, Shoot{step.direction, 1});
    if (step.parent) {
      actions.emplace_back(Walk{step.direction});
    }
    if (step.takes_treasure) {
      actions.emplace_back(PickTreasure{});
    }
    if (step.takes_arrows) {
      actions.emplace_back(PickArrows{});
    }
  }
  return actions;
}

}  // namespace

std::optional<std::vector<Action>> shortest_win(const Layout& layout, const WaysToEnd& shots,
                                                int to_beat, WorkBudget budget) {
  if (layout.treasures_to_fetch() > TreasureTour::most_treasures) {
    return std::nullopt;
  }
  const LowerBound bound{layout, shots};
  const TreasureTour tour{layout};
  LocationBits watched;
  while (const auto steps = RelaxedSearch{layout, bound, tour, watched, to_beat, budget}.run()) {
    const std::vector<Index> twice = piles_taken_twice(*steps);
    if (twice.empty()) {
      return actions_of(*steps);
    }
    if (!std::ranges::all_of(twice, [&](Index pile) { return watched.add(pile); })) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::maze
