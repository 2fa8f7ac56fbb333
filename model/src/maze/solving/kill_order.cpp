#include <algorithm>
#include <compare>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

#include "maze/solving/solver.hpp"
#include "maze/split_mix.hpp"

namespace dungeon::maze {
namespace {

using ZoneId = std::uint32_t;

/// One guarded cave, or a stretch of the dungeon that can be roamed without meeting any.
struct Zone {
  enum class Standing : std::uint8_t { out_of_reach, within_reach, open };

  /// The cave, or any location of the stretch.
  Index location;
  /// An Otyugh's cave or the end: not to be walked through freely.
  bool guarded;
  std::uint8_t health;
  Standing standing = Standing::out_of_reach;
  int arrows = 0;
  /// Where its neighbours end in the list of them all. It may name a zone more than once.
  std::uint32_t neighbours_end = 0;
};

/// An Otyugh within reach. The more promising sorts first.
struct Target {
  /// Whether the kill seems to gain arrows (-1), to break even (0) or to lose some (1).
  int loss = -1;
  /// The arrows it takes to win by way of this cave.
  int toll = -1;
  ZoneId zone = 0;

  auto operator<=>(const Target&) const = default;
};

NoSureWin shortage(int needed, int to_be_had) {
  using enum NoSureWin::Cause;
  return {to_be_had < needed ? too_few_arrows : arrows_cost_too_much, needed, to_be_had};
}

/// A game in which walking is free: the player kills one Otyugh after another, and at once gathers
/// every arrow that this brings within reach. Kills can be taken back, last first.
class KillPlan {
 public:
  KillPlan(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget)
      : layout_{layout}, shots_{shots}, budget_{budget} {
    enter(divide_into_zones());
  }

  /// Depth first. `tried` is the target just taken back, or on first coming to a set of kills a
  /// blank one, which sorts before all.
  KillSearch search() {
    int most_gathered = 0;
    for (Target tried; now_.arrows < now_.least_toll;) {
      if (budget_.exhausted()) {
        return Undecided{};
      }
      most_gathered = std::max(most_gathered, now_.gathered);
      const bool is_new = tried == Target{};
      if (const auto target = is_new && is_known_lost() ? std::nullopt : next_target(tried)) {
        kill(*target);
        tried = {};
      } else if (kills_.empty()) {
        return shortage(shots_.cost[layout_.start], most_gathered);
      } else {
        if (!is_new) {
          lost_[now_.digest] = kills_;
          budget_.spend(kills_.size());
        }
        tried = take_back();
      }
    }
    return winning_order();
  }

 private:
  using enum Zone::Standing;

  struct Progress {
    Target last_kill;
    int arrows = starting_arrows;
    /// Every arrow come by so far, spent or not.
    int gathered = starting_arrows;
    int least_toll = WaysToEnd::cut_off;
    Index least_toll_cave = 0;
    std::size_t opened = 0;
    std::size_t reached = 0;
    /// Of the set of kills, so that a look-up need not read the set unless it is about to succeed.
    std::uint64_t digest = 0;
  };

  /// Returns the start's.
  ZoneId divide_into_zones() {
    constexpr ZoneId no_zone = ~ZoneId{0};
    const auto health = [&](Index at) { return layout_.contents[at].otyugh_health; };
    const auto is_guarded = [&](Index at) { return at == layout_.end || health(at) > 0; };
    std::vector<ZoneId> zone_of(layout_.contents.size(), no_zone);
    std::vector<Index> pending;
    for (Index first = 0; first < zone_of.size(); ++first) {
      if (zone_of[first] != no_zone) {
        continue;
      }
      zone_of[first] = static_cast<ZoneId>(zones_.size());
      Zone& zone = zones_.emplace_back(Zone{first, is_guarded(first), health(first)});
      least_health_ = zone.health > 0 ? std::min(least_health_, zone.health) : least_health_;
      for (pending = {first}; !pending.empty();) {
        const Index at = pending.back();
        pending.pop_back();
        zone.arrows += layout_.contents[at].arrows;
        for (const Move direction : layout_.maze.exits(at)) {
          if (const Index next = layout_.maze.beyond(at, direction);
              zone.guarded || is_guarded(next)) {
            neighbours_.push_back(next);
          } else if (std::exchange(zone_of[next], zone_of[first]) == no_zone) {
            pending.push_back(next);
          }
        }
      }
      zone.neighbours_end = static_cast<std::uint32_t>(neighbours_.size());
    }
    std::ranges::transform(neighbours_, neighbours_.begin(), [&](Index at) { return zone_of[at]; });
    return zone_of[layout_.start];
  }

  std::span<const ZoneId> neighbours(ZoneId zone) const {
    const std::uint32_t first = zone == 0 ? 0 : zones_[zone - 1].neighbours_end;
    return std::span{neighbours_}.subspan(first, zones_[zone].neighbours_end - first);
  }

  /// Whether it opens at no cost along with a neighbour.
  bool comes_free(ZoneId zone) const {
    return !zones_[zone].guarded && zones_[zone].standing != open;
  }

  /// The first target that the player can afford, of those that sort after `tried`.
  std::optional<Target> next_target(const Target& tried) const {
    for (auto it = targets_.upper_bound(tried);
         std::cmp_less_equal(least_health_, now_.arrows) && it != targets_.end(); ++it) {
      budget_.spend(1);
      // The game ends in the end cave, so it opens the way to nothing.
      if (std::cmp_less_equal(zones_[it->zone].health, now_.arrows) &&
          zones_[it->zone].location != layout_.end) {
        return *it;
      }
    }
    return std::nullopt;
  }

  void kill(const Target& target) {
    kills_.push_back(target.zone);
    before_kills_.push_back(now_);
    targets_.erase(target);
    now_.last_kill = target;
    now_.digest ^= split_mix(0, target.zone);
    now_.arrows -= zones_[target.zone].health;
    enter(target.zone);
  }

  /// Returns the target that lives again.
  Target take_back() {
    const Target target = std::exchange(now_, before_kills_.back()).last_kill;
    before_kills_.pop_back();
    kills_.pop_back();
    for (; opened_.size() > now_.opened; opened_.pop_back()) {
      zones_[opened_.back()].standing = out_of_reach;
    }
    for (; reached_.size() > now_.reached; reached_.pop_back()) {
      zones_[reached_.back().zone].standing = out_of_reach;
      targets_.erase(reached_.back());
    }
    zones_[target.zone].standing = within_reach;
    targets_.insert(target);
    return target;
  }

  bool is_known_lost() const {
    const auto found = lost_.find(now_.digest);
    if (found == lost_.end() || found->second.size() != kills_.size()) {
      return false;
    }
    budget_.spend(kills_.size());
    return std::ranges::all_of(found->second,
                               [&](ZoneId id) { return zones_[id].standing == open; });
  }

  void enter(ZoneId zone) {
    const auto gather = [&](ZoneId id) {
      zones_[id].standing = open;
      opened_.push_back(id);
      now_.arrows += zones_[id].arrows;
      now_.gathered += zones_[id].arrows;
    };
    gather(zone);
    for (const ZoneId next : neighbours(zone)) {
      if (comes_free(next)) {
        gather(next);
      }
    }
    for (; now_.opened < opened_.size(); ++now_.opened) {
      for (const ZoneId next : neighbours(opened_[now_.opened])) {
        budget_.spend(1);
        if (zones_[next].standing == out_of_reach) {
          reach(next);
        }
      }
    }
  }

  void reach(ZoneId id) {
    Zone& zone = zones_[id];
    // An estimate, which only orders the search.
    int loss = zone.health - zone.arrows;
    for (const ZoneId next : neighbours(id)) {
      loss -= comes_free(next) ? zones_[next].arrows : 0;
    }
    const Target target{std::clamp(loss, -1, 1), zone.health + shots_.cost[zone.location], id};
    zone.standing = within_reach;
    reached_.push_back(target);
    now_.reached = reached_.size();
    targets_.insert(target);
    if (target.toll < now_.least_toll) {
      now_.least_toll = target.toll;
      now_.least_toll_cave = zone.location;
    }
  }

  /// The arrows in hand pay for all the way to the end, from the cave with the least toll.
  KillOrder winning_order() const {
    KillOrder order(kills_.size());
    std::ranges::transform(kills_, order.begin(), [&](ZoneId id) { return zones_[id].location; });
    for (Index at = now_.least_toll_cave; at != layout_.end; at = shots_.next[at]) {
      if (layout_.contents[at].otyugh_health > 0) {
        order.push_back(at);
      }
    }
    order.push_back(layout_.end);
    return order;
  }

  const Layout& layout_;
  const WaysToEnd& shots_;
  WorkBudget& budget_;
  std::vector<Zone> zones_;
  std::vector<ZoneId> neighbours_;
  std::uint8_t least_health_ = hits_to_kill;
  std::set<Target> targets_;
  Progress now_;
  /// Sets of kills that lead to no win.
  std::unordered_map<std::uint64_t, std::vector<ZoneId>> lost_;

  // What `take_back` unwinds.
  std::vector<ZoneId> kills_;
  std::vector<Progress> before_kills_;
  std::vector<ZoneId> opened_;
  std::vector<Target> reached_;
};

}  // namespace

KillSearch find_kill_order(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget) {
  int all_arrows = starting_arrows - layout.contents[layout.end].arrows;
  for (const Contents& contents : layout.contents) {
    all_arrows += contents.arrows;
  }
  if (const int needed = shots.cost[layout.start]; all_arrows < needed) {
    return needed == WaysToEnd::cut_off ? NoSureWin{} : shortage(needed, all_arrows);
  }
  return KillPlan{layout, shots, budget}.search();
}

}  // namespace dungeon::maze
