#include <algorithm>
#include <limits>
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

/// Gives each of up to 64 locations a bit of its own.
struct LocationBits {
  std::vector<Index> locations;

  /// 0 if it has none.
  std::uint64_t of(Index location) const {
    const auto found = std::ranges::find(locations, location);
    return found == locations.end() ? 0 : std::uint64_t{1} << (found - locations.begin());
  }

  /// False if no bit is left for it.
  bool add(Index location) {
    if (of(location) == 0 && locations.size() < 64) {
      locations.push_back(location);
    }
    return of(location) != 0;
  }
};

/// The shortest walks that fetch a puzzle's treasure and then reach the end, as if there were no
/// Otyughs: a travelling salesman's table, after Held and Karp. Empty outside a puzzle.
struct TreasureTour {
  /// The table doubles with each.
  static constexpr int most_treasures = 12;

  LocationBits treasures;
  /// For each place with treasure, the moves to it from everywhere.
  std::vector<std::vector<int>> moves_to;
  /// For each place with treasure, the actions from there, by the set that is left after it.
  std::vector<std::vector<int>> onwards;

  explicit TreasureTour(const Layout& layout) {
    for (Index at = 0; layout.goal == Goal::all_treasure && at < layout.contents.size(); ++at) {
      if (layout.contents[at].has_treasure()) {
        treasures.add(at);
        auto& moves = moves_to.emplace_back(ways_to_end(layout, Measure::moves, at).cost);
        // Longer than any way, and yet safe to add up.
        std::ranges::replace(moves, WaysToEnd::cut_off, most_locations);
        onwards.push_back({moves[layout.end]});
      }
    }
    // Each set comes after all its subsets, which are all that it reads.
    for (std::uint32_t left = 1; left <= all(); ++left) {
      for (std::size_t i = 0; i < onwards.size(); ++i) {
        onwards[i].push_back(actions(treasures.locations[i], left));
      }
    }
  }

  std::uint32_t all() const { return (1U << onwards.size()) - 1; }

  /// The moves and pickups of the shortest walk from a location. 0 if nothing is left to fetch.
  int actions(Index from, std::uint32_t left) const {
    int fewest = left == 0 ? 0 : std::numeric_limits<int>::max();
    for (SetBits<Index, std::uint32_t> next{left}; next != decltype(next){}; ++next) {
      fewest = std::min(fewest, moves_to[*next][from] + 1 + onwards[*next][left ^ (1U << *next)]);
    }
    return fewest;
  }
};

struct Situation {
  Index at = 0;
  int arrows = starting_arrows;
  std::uint32_t treasure_left = 0;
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
  // The least that Otyughs add to the way to the end, from any cave cleared so far.
  int least_delay = WaysToEnd::cut_off;
  int least_shots = WaysToEnd::cut_off;
  int actions = 0;
  std::optional<std::uint32_t> parent = {};
  Move direction{};
  std::uint8_t shots = 0;
  bool takes_treasure = false;
  bool takes_arrows = false;
};

class ShortestWin {
 public:
  ShortestWin(const Layout& layout, const WaysToEnd& shots, int to_beat, WorkBudget& budget)
      : layout_{layout}, shots_{shots.cost}, to_beat_{to_beat}, budget_{budget} {}

  std::optional<std::vector<Action>> search() {
    for (restart(); !run_.queue.empty();) {
      const std::uint32_t id = std::get<2>(run_.queue.top());
      run_.queue.pop();
      const Node node = run_.nodes[id];
      if (node.situation.at == layout_.end) {
        std::vector<Index> taken_twice;
        std::vector<Action> actions = actions_to(id, taken_twice);
        if (taken_twice.empty()) {
          return actions;
        }
        if (!std::ranges::all_of(taken_twice, [&](Index pile) { return watched_.add(pile); })) {
          return std::nullopt;
        }
        restart();
      } else if (budget_.exhausted() ||
                 (run_.fewest_actions.at(node.situation) == node.actions && !expand(node, id))) {
        return std::nullopt;
      }
    }
    return std::vector<Action>{};
  }

 private:
  /// One run of A*, with one set of watched piles.
  struct Run {
    LocationBits otyugh_caves;
    std::vector<Node> nodes;
    std::unordered_map<Situation, int, SituationHash> fewest_actions;
    /// The best bound first, then the furthest along, then the newest: there are no ties.
    std::priority_queue<std::tuple<int, int, std::uint32_t>> queue;
  };

  void restart() {
    run_ = {};
    arrive({{.at = layout_.start, .treasure_left = tour_.all()}});
  }

  /// False if it met more Otyughs than a situation can tell apart.
  bool expand(const Node& from, std::uint32_t id) {
    for (const Move direction : layout_.maze.exits(from.situation.at)) {
      Node next{from.situation, from.least_delay, from.least_shots, from.actions + 1, id,
                direction};
      const Index at = next.situation.at = layout_.maze.beyond(from.situation.at, direction);
      const std::uint8_t health = layout_.contents[at].otyugh_health;
      if (health > 0 && (from.situation.killed & run_.otyugh_caves.of(at)) == 0) {
        if (std::cmp_greater(health, from.situation.arrows)) {
          continue;
        }
        if (!run_.otyugh_caves.add(at)) {
          return false;
        }
        next.shots = health;
        next.actions += health;
        next.situation.arrows -= health;
        next.situation.killed |= run_.otyugh_caves.of(at);
        next.least_delay = std::min(from.least_delay, moves_and_shots_[at] - moves_[at]);
        next.least_shots = std::min(from.least_shots, shots_[at]);
      }
      arrive(next);
    }
    return true;
  }

  void arrive(Node node) {
    Situation& now = node.situation;
    if (now.at == layout_.end && now.treasure_left != 0) {
      return;
    }
    if (const std::uint64_t here = now.treasure_left & tour_.treasures.of(now.at); here != 0) {
      now.treasure_left ^= static_cast<std::uint32_t>(here);
      node.takes_treasure = true;
      ++node.actions;
    }
    offer(node);
    const int pile = layout_.contents[now.at].arrows;
    if (pile > 0 && now.at != layout_.end && (now.taken & watched_.of(now.at)) == 0) {
      now.arrows += pile;
      now.taken |= watched_.of(now.at);
      node.takes_arrows = true;
      ++node.actions;
      offer(node);
    }
  }

  /// Never more than the actions that a sure win still takes, which is what A* needs.
  ///
  /// The ways to the end are measured once, with every Otyugh alive. A way that is cheaper now must
  /// pass through a cleared cave, and from the last such cave it costs what it always did.
  int lower_bound(const Node& node) const {
    const Situation& now = node.situation;
    const int delay = std::min(node.least_delay, moves_and_shots_[now.at] - moves_[now.at]);
    const int shots = std::min(node.least_shots, shots_[now.at]);
    const int pickups = (std::max(shots - now.arrows, 0) + largest_pile_ - 1) / largest_pile_;
    return std::max(moves_[now.at] + delay, tour_.actions(now.at, now.treasure_left) + shots) +
           pickups;
  }

  void offer(const Node& node) {
    const int at_best = node.actions + lower_bound(node);
    if (at_best >= to_beat_) {
      return;
    }
    const auto [fewest, is_new] = run_.fewest_actions.try_emplace(node.situation, node.actions);
    if (is_new || node.actions < fewest->second) {
      fewest->second = node.actions;
      run_.queue.emplace(-at_best, node.actions, static_cast<std::uint32_t>(run_.nodes.size()));
      run_.nodes.push_back(node);
      budget_.spend(1);
    }
  }

  std::vector<Action> actions_to(std::uint32_t last, std::vector<Index>& piles_taken_twice) const {
    std::vector<Action> backwards;
    std::set<Index> taken;
    for (std::optional id = last; id; id = run_.nodes[*id].parent) {
      const Node& step = run_.nodes[*id];
      if (step.takes_arrows && !taken.insert(step.situation.at).second) {
        piles_taken_twice.push_back(step.situation.at);
      }
      backwards.insert(backwards.end(), step.takes_arrows ? 1 : 0, PickArrows{});
      backwards.insert(backwards.end(), step.takes_treasure ? 1 : 0, PickTreasure{});
      backwards.insert(backwards.end(), step.parent ? 1 : 0, Walk{step.direction});
      backwards.insert(backwards.end(), step.shots, Shoot{step.direction, 1});
    }
    return {backwards.rbegin(), backwards.rend()};
  }

  const Layout& layout_;
  std::vector<int> moves_ = ways_to_end(layout_, Measure::moves).cost;
  std::vector<int> moves_and_shots_ = ways_to_end(layout_, Measure::moves_and_shots).cost;
  const std::vector<int>& shots_;
  int largest_pile_ =
      std::max<int>(1, std::ranges::max(layout_.contents, {}, &Contents::arrows).arrows);
  TreasureTour tour_{layout_};
  int to_beat_;
  WorkBudget& budget_;
  LocationBits watched_;
  Run run_;
};

}  // namespace

std::optional<std::vector<Action>> shortest_win(const Layout& layout, const WaysToEnd& shots,
                                                int to_beat, WorkBudget budget) {
  return layout.treasures_to_fetch() > TreasureTour::most_treasures
             ? std::nullopt
             : ShortestWin{layout, shots, to_beat, budget}.search();
}

}  // namespace dungeon::maze
