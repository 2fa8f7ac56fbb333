#include <algorithm>
#include <compare>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>

#include "maze/solving/solver.hpp"
#include "maze/split_mix.hpp"

namespace dungeon::maze {
namespace {

using ZoneId = std::uint32_t;

/// One guarded cave, or a stretch of the dungeon that can be roamed without meeting any.
struct Zone {
  /// The cave, or any location of the stretch.
  Index location = 0;
  int arrows = 0;
  /// An Otyugh's cave or the end: not to be walked through freely.
  bool guarded = false;
};

/// A dungeon reduced to what decides whether it can be won, where walking costs nothing.
class Zones {
 public:
  explicit Zones(const Layout& layout) : zone_of_(layout.contents.size(), no_zone) {
    std::vector<Index> pending;
    for (Index at = 0; at < zone_of_.size(); ++at) {
      if (zone_of_[at] == no_zone) {
        add_zone(layout, at, pending);
      }
    }
    for (ZoneId& neighbour : neighbours_) {
      neighbour = zone_of_[neighbour];
    }
  }

  std::size_t size() const { return zones_.size(); }
  const Zone& operator[](ZoneId zone) const { return zones_[zone]; }
  ZoneId zone_of(Index location) const { return zone_of_[location]; }
  /// May name a zone more than once.
  std::span<const ZoneId> neighbours(ZoneId zone) const {
    return std::span{neighbours_}.subspan(first_neighbour_[zone],
                                          first_neighbour_[zone + 1] - first_neighbour_[zone]);
  }

 private:
  static constexpr ZoneId no_zone = ~ZoneId{0};

  /// Adds the zone that `first` lies in, and notes its neighbours as locations.
  void add_zone(const Layout& layout, Index first, std::vector<Index>& pending) {
    const auto is_guarded = [&](Index at) {
      return at == layout.end || layout.contents[at].otyugh_health > 0;
    };
    const auto id = static_cast<ZoneId>(zones_.size());
    Zone zone{first, 0, is_guarded(first)};
    zone_of_[first] = id;
    pending.push_back(first);
    while (!pending.empty()) {
      const Index at = pending.back();
      pending.pop_back();
      zone.arrows += layout.contents[at].arrows;
      for (const Move direction : layout.maze.exits(at)) {
        const Index next = layout.maze.beyond(at, direction);
        if (zone.guarded || is_guarded(next)) {
          neighbours_.push_back(next);
        } else if (zone_of_[next] == no_zone) {
          zone_of_[next] = id;
          pending.push_back(next);
        }
      }
    }
    zones_.push_back(zone);
    first_neighbour_.push_back(static_cast<std::uint32_t>(neighbours_.size()));
  }

  std::vector<Zone> zones_;
  std::vector<ZoneId> zone_of_;
  std::vector<ZoneId> neighbours_;
  std::vector<std::uint32_t> first_neighbour_{0};
};

/// A game in which walking is free: the player kills one Otyugh after another, and at once gathers
/// every arrow that this brings within reach. Kills can be taken back, last first.
class KillPlan {
 public:
  /// An Otyugh within reach. The more promising sorts first.
  struct Target {
    /// Whether the kill seems to gain arrows (-1), to break even (0) or to lose some (1).
    int loss;
    /// The arrows it takes to win by way of this cave.
    int toll;
    ZoneId zone;

    auto operator<=>(const Target&) const = default;
  };

  /// All the arguments must outlive the plan.
  KillPlan(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget)
      : layout_{layout}, shots_{shots}, budget_{budget}, zones_{layout}, standing_(zones_.size()) {
    for (ZoneId zone = 0; zone < zones_.size(); ++zone) {
      if (health_in(zone) > 0) {
        least_health_ = std::min(least_health_, health_in(zone));
      }
    }
    enter(zones_.zone_of(layout.start));
  }

  /// The first target that the player can afford, of those that sort after `tried`.
  std::optional<Target> next_target(const Target& tried) const {
    if (now_.arrows < least_health_) {
      return std::nullopt;
    }
    for (auto it = targets_.upper_bound(tried); it != targets_.end(); ++it) {
      budget_.spend(1);
      // The game ends in the end cave, so it opens the way to nothing.
      if (health_in(it->zone) <= now_.arrows && cave_of(*it) != layout_.end) {
        return *it;
      }
    }
    return std::nullopt;
  }

  void kill(const Target& target) {
    kills_.push_back(target);
    before_kills_.push_back(now_);
    targets_.erase(target);
    now_.digest ^= split_mix(0, target.zone);
    now_.arrows -= health_in(target.zone);
    enter(target.zone);
  }

  /// Returns the target that lives again.
  Target take_back() {
    now_ = before_kills_.back();
    before_kills_.pop_back();
    for (; opened_.size() > now_.opened; opened_.pop_back()) {
      standing_[opened_.back()] = Standing::out_of_reach;
    }
    for (; reached_.size() > now_.reached; reached_.pop_back()) {
      standing_[reached_.back().zone] = Standing::out_of_reach;
      targets_.erase(reached_.back());
    }
    const Target target = kills_.back();
    kills_.pop_back();
    standing_[target.zone] = Standing::within_reach;
    targets_.insert(target);
    return target;
  }

  /// Notes that the present set of kills leads to no win.
  void note_as_lost() {
    std::vector<ZoneId>& zones = lost_[now_.digest];
    zones.resize(kills_.size());
    std::ranges::transform(kills_, zones.begin(), &Target::zone);
    budget_.spend(zones.size());
  }

  bool is_known_to_be_lost() const {
    const auto found = lost_.find(now_.digest);
    if (found == lost_.end() || found->second.size() != kills_.size()) {
      return false;
    }
    budget_.spend(kills_.size());
    return std::ranges::all_of(found->second,
                               [&](ZoneId zone) { return standing_[zone] == Standing::open; });
  }

  const std::vector<Target>& kills() const { return kills_; }
  Index cave_of(const Target& target) const { return zones_[target.zone].location; }
  /// Every arrow come by so far, spent or not.
  int arrows_gathered() const { return now_.gathered; }
  /// A cave within reach, from which the arrows in hand pay for all the way to the end.
  std::optional<Index> way_to_win() const {
    return now_.arrows >= now_.least_toll ? std::optional{now_.least_toll_cave} : std::nullopt;
  }

 private:
  enum class Standing : std::uint8_t { out_of_reach, within_reach, open };

  struct Progress {
    int arrows = starting_arrows;
    int gathered = starting_arrows;
    int least_toll = WaysToEnd::cut_off;
    Index least_toll_cave = 0;
    std::size_t opened = 0;
    std::size_t reached = 0;
    /// Of the set of kills, so that a look-up need not read the set unless it is about to succeed.
    std::uint64_t digest = 0;
  };

  int health_in(ZoneId zone) const { return layout_.contents[zones_[zone].location].otyugh_health; }

  void enter(ZoneId zone) {
    open(zone);
    for (const ZoneId next : zones_.neighbours(zone)) {
      if (!zones_[next].guarded && standing_[next] != Standing::open) {
        open(next);
      }
    }
    for (const ZoneId opened : std::span{opened_}.subspan(now_.opened)) {
      budget_.spend(zones_.neighbours(opened).size());
      for (const ZoneId next : zones_.neighbours(opened)) {
        if (standing_[next] == Standing::out_of_reach) {
          reach(next);
        }
      }
    }
    now_.opened = opened_.size();
    now_.reached = reached_.size();
  }

  void open(ZoneId zone) {
    standing_[zone] = Standing::open;
    opened_.push_back(zone);
    now_.arrows += zones_[zone].arrows;
    now_.gathered += zones_[zone].arrows;
  }

  void reach(ZoneId zone) {
    const Index cave = zones_[zone].location;
    const Target target{loss_by(zone), health_in(zone) + shots_.cost[cave], zone};
    standing_[zone] = Standing::within_reach;
    reached_.push_back(target);
    targets_.insert(target);
    if (target.toll < now_.least_toll) {
      now_.least_toll = target.toll;
      now_.least_toll_cave = cave;
    }
  }

  /// An estimate, which only orders the search.
  int loss_by(ZoneId zone) const {
    int gain = zones_[zone].arrows - health_in(zone);
    for (const ZoneId next : zones_.neighbours(zone)) {
      if (!zones_[next].guarded && standing_[next] != Standing::open) {
        gain += zones_[next].arrows;
      }
    }
    return std::clamp(-gain, -1, 1);
  }

  const Layout& layout_;
  const WaysToEnd& shots_;
  WorkBudget& budget_;
  Zones zones_;
  int least_health_ = hits_to_kill;
  std::vector<Standing> standing_;
  std::set<Target> targets_;
  Progress now_;
  std::unordered_map<std::uint64_t, std::vector<ZoneId>> lost_;

  // What `take_back` unwinds.
  std::vector<Target> kills_;
  std::vector<Progress> before_kills_;
  std::vector<ZoneId> opened_;
  std::vector<Target> reached_;
};

int all_arrows_before_the_end(const Layout& layout) {
  int arrows = starting_arrows - layout.contents[layout.end].arrows;
  for (const Contents& contents : layout.contents) {
    arrows += contents.arrows;
  }
  return arrows;
}

KillOrder finish(const KillPlan& plan, const Layout& layout, const WaysToEnd& shots) {
  KillOrder order;
  for (const KillPlan::Target& kill : plan.kills()) {
    order.push_back(plan.cave_of(kill));
  }
  for (Index at = *plan.way_to_win(); at != layout.end; at = shots.next[at]) {
    if (layout.contents[at].otyugh_health > 0) {
      order.push_back(at);
    }
  }
  order.push_back(layout.end);
  return order;
}

NoSureWin shortage(int needed, int to_be_had) {
  using enum NoSureWin::Cause;
  return {to_be_had < needed ? too_few_arrows : arrows_cost_too_much, needed, to_be_had};
}

}  // namespace

KillSearch find_kill_order(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget) {
  const int needed = shots.cost[layout.start];
  if (needed == WaysToEnd::cut_off) {
    return NoSureWin{};
  }
  if (const int all = all_arrows_before_the_end(layout); all < needed) {
    return shortage(needed, all);
  }

  KillPlan plan{layout, shots, budget};
  int most_gathered = 0;
  // Depth first. `tried` is the target just taken back, or on first coming to a set of kills
  // `none`, which sorts before all.
  constexpr KillPlan::Target none{-1, -1, 0};
  KillPlan::Target tried = none;
  while (!plan.way_to_win()) {
    if (budget.exhausted()) {
      return Undecided{};
    }
    most_gathered = std::max(most_gathered, plan.arrows_gathered());
    const bool seen_before = tried == none && plan.is_known_to_be_lost();
    if (const auto target = seen_before ? std::nullopt : plan.next_target(tried)) {
      plan.kill(*target);
      tried = none;
    } else if (plan.kills().empty()) {
      return shortage(needed, most_gathered);
    } else {
      if (tried != none) {
        plan.note_as_lost();
      }
      tried = plan.take_back();
    }
  }
  return finish(plan, layout, shots);
}

}  // namespace dungeon::maze
