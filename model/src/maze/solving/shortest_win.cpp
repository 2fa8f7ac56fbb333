#include "maze/solving/shortest_win.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "maze/solving/lower_bound.hpp"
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
class RelaxedSearch {
 public:
  RelaxedSearch(const Layout& layout, const LowerBound& bound, const TreasureTour& tour,
                const LocationBits& watched, int to_beat, WorkBudget& budget)
      : layout_{layout},
        bound_{bound},
        tour_{tour},
        watched_{watched},
        to_beat_{to_beat},
        budget_{budget} {}

  /// The steps of a shortest win, none if no win beats `to_beat`, or nothing if it gave up.
  std::optional<std::vector<Node>> run() {
    Node start;
    start.situation.at = layout_.start;
    start.situation.treasure_left = tour_.all();
    arrive(start);
    while (!queue_.empty()) {
      const std::uint32_t id = std::get<2>(queue_.top());
      queue_.pop();
      const Node& node = nodes_[id];
      if (node.situation.at == layout_.end) {
        return steps_to(id);
      }
      const bool outdone = fewest_actions_.at(node.situation) < node.actions;
      if (budget_.exhausted() || (!outdone && !expand(id))) {
        return std::nullopt;
      }
    }
    return std::vector<Node>{};
  }

 private:
  /// False if it met more Otyughs than a situation can tell apart.
  bool expand(std::uint32_t id) {
    const Node from = nodes_[id];
    for (const Move direction : layout_.maze.exits(from.situation.at)) {
      Node next{from.situation, from.cleared, from.actions + 1, id, direction};
      const Index at = layout_.maze.beyond(from.situation.at, direction);
      next.situation.at = at;
      const std::uint8_t health = layout_.contents[at].otyugh_health;
      if (health > 0 && (from.situation.killed & otyugh_caves_.of(at)) == 0) {
        if (health > from.situation.arrows) {
          continue;
        }
        if (!otyugh_caves_.add(at)) {
          return false;
        }
        next.shots = health;
        next.actions += health;
        next.situation.arrows -= health;
        next.situation.killed |= otyugh_caves_.of(at);
        next.cleared = bound_.including(at, from.cleared);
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
    if (const TreasureTour::Set here = now.treasure_left & tour_.at(now.at); here != 0) {
      now.treasure_left ^= here;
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

  void offer(const Node& node) {
    const Situation& now = node.situation;
    const int at_best =
        node.actions + bound_.actions_left(now.at, now.arrows, node.cleared,
                                           tour_.actions(now.at, now.treasure_left));
    if (at_best >= to_beat_) {
      return;
    }
    const auto [fewest, is_new] = fewest_actions_.try_emplace(now, node.actions);
    if (is_new || node.actions < fewest->second) {
      fewest->second = node.actions;
      queue_.emplace(-at_best, node.actions, static_cast<std::uint32_t>(nodes_.size()));
      nodes_.push_back(node);
      budget_.spend(1);
    }
  }

  std::vector<Node> steps_to(std::uint32_t last) const {
    std::vector<Node> steps;
    for (std::optional id = last; id; id = nodes_[*id].parent) {
      steps.push_back(nodes_[*id]);
    }
    std::ranges::reverse(steps);
    return steps;
  }

  const Layout& layout_;
  const LowerBound& bound_;
  const TreasureTour& tour_;
  const LocationBits& watched_;
  int to_beat_;
  WorkBudget& budget_;
  LocationBits otyugh_caves_;
  std::vector<Node> nodes_;
  std::unordered_map<Situation, int, SituationHash> fewest_actions_;
  /// The best bound first, then the furthest along, then the newest: there are no ties.
  std::priority_queue<std::tuple<int, int, std::uint32_t>> queue_;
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
