#include "maze/solving/kill_order.hpp"

#include <algorithm>
#include <compare>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>

#include "maze/solving/zones.hpp"
#include "maze/split_mix.hpp"

namespace dungeon::maze {
namespace {

/// A game in which walking is free: the player kills one Otyugh after another, and at once gathers
/// every arrow that this brings within reach. Kills can be taken back, last first.
class KillPlan {
 public:
  /// An Otyugh within reach. The more promising sorts first.
  struct Target {
    enum class Yield : std::uint8_t { gain, even, loss };

    Yield yield;
    /// The arrows it takes to win by way of this cave.
    int toll;
    ZoneId zone;

    auto operator<=>(const Target&) const = default;
  };

  /// All the arguments must outlive the plan.
  KillPlan(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget);

  /// The first target that the player can afford, of those that sort after `tried`.
  std::optional<Target> next_target(const Target& tried) const;
  void kill(const Target& target);
  /// Returns the target that lives again.
  Target take_back();

  const std::vector<Target>& kills() const { return kills_; }
  bool is_dead(ZoneId zone) const { return standing_[zone] == Standing::open; }
  Index cave_of(const Target& target) const { return zones_[target.zone].location; }
  /// Every arrow come by so far, spent or not.
  int arrows_gathered() const { return now_.gathered; }
  /// A cave within reach, from which the arrows in hand pay for all the way to the end.
  std::optional<Index> way_to_win() const;

 private:
  enum class Standing : std::uint8_t { out_of_reach, within_reach, open };

  struct Progress {
    int arrows = starting_arrows;
    int gathered = starting_arrows;
    int least_toll = WaysToEnd::cut_off;
    Index least_toll_cave = 0;
    std::size_t opened = 0;
    std::size_t reached = 0;
  };

  int health_in(ZoneId zone) const { return layout_.contents[zones_[zone].location].otyugh_health; }
  void enter(ZoneId zone);
  void open(ZoneId zone);
  void reach(ZoneId zone);
  Target::Yield yield_of(ZoneId zone) const;

  const Layout& layout_;
  const WaysToEnd& shots_;
  WorkBudget& budget_;
  Zones zones_;
  int least_health_ = hits_to_kill;
  std::vector<Standing> standing_;
  std::set<Target> targets_;
  Progress now_;

  // What `take_back` unwinds.
  std::vector<Target> kills_;
  std::vector<Progress> before_kills_;
  std::vector<ZoneId> opened_;
  std::vector<Target> reached_;
};

KillPlan::KillPlan(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget)
    : layout_{layout}, shots_{shots}, budget_{budget}, zones_{layout}, standing_(zones_.size()) {
  for (ZoneId zone = 0; zone < zones_.size(); ++zone) {
    if (health_in(zone) > 0) {
      least_health_ = std::min(least_health_, health_in(zone));
    }
  }
  enter(zones_.zone_of(layout.start));
}

std::optional<KillPlan::Target> KillPlan::next_target(const Target& tried) const {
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

void KillPlan::kill(const Target& target) {
  kills_.push_back(target);
  before_kills_.push_back(now_);
  targets_.erase(target);
  now_.arrows -= health_in(target.zone);
  enter(target.zone);
}

KillPlan::Target KillPlan::take_back() {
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

std::optional<Index> KillPlan::way_to_win() const {
  return now_.arrows >= now_.least_toll ? std::optional{now_.least_toll_cave} : std::nullopt;
}

void KillPlan::enter(ZoneId zone) {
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

void KillPlan::open(ZoneId zone) {
  standing_[zone] = Standing::open;
  opened_.push_back(zone);
  now_.arrows += zones_[zone].arrows;
  now_.gathered += zones_[zone].arrows;
}

void KillPlan::reach(ZoneId zone) {
  const Index cave = zones_[zone].location;
  const Target target{yield_of(zone), health_in(zone) + shots_.cost[cave], zone};
  standing_[zone] = Standing::within_reach;
  reached_.push_back(target);
  targets_.insert(target);
  if (target.toll < now_.least_toll) {
    now_.least_toll = target.toll;
    now_.least_toll_cave = cave;
  }
}

/// An estimate, which only orders the search.
KillPlan::Target::Yield KillPlan::yield_of(ZoneId zone) const {
  int gain = zones_[zone].arrows - health_in(zone);
  for (const ZoneId next : zones_.neighbours(zone)) {
    if (!zones_[next].guarded && standing_[next] != Standing::open) {
      gain += zones_[next].arrows;
    }
  }
  if (gain == 0) {
    return Target::Yield::even;
  }
  return gain > 0 ? Target::Yield::gain : Target::Yield::loss;
}

/// Sets of kills that lead to no win. It follows the plan's own set by a running digest, so
/// that a look-up need not read the set unless it is about to succeed.
class LostPlans {
 public:
  /// Told of each kill, and again when it is taken back.
  void toggle(const KillPlan::Target& target) { digest_ ^= split_mix(0, target.zone); }

  void add(const KillPlan& plan) {
    std::vector<ZoneId>& zones = by_digest_[digest_];
    zones.resize(plan.kills().size());
    std::ranges::transform(plan.kills(), zones.begin(), &KillPlan::Target::zone);
  }

  bool contain(const KillPlan& plan, WorkBudget& budget) const {
    const auto found = by_digest_.find(digest_);
    if (found == by_digest_.end() || found->second.size() != plan.kills().size()) {
      return false;
    }
    budget.spend(found->second.size());
    return std::ranges::all_of(found->second, [&](ZoneId zone) { return plan.is_dead(zone); });
  }

 private:
  std::uint64_t digest_ = 0;
  std::unordered_map<std::uint64_t, std::vector<ZoneId>> by_digest_;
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
  LostPlans lost_plans;
  int most_gathered = 0;
  // Depth first. `tried` is the target just taken back, or on first coming to a set of kills
  // `none`, which sorts before all.
  constexpr KillPlan::Target none{KillPlan::Target::Yield::gain, -1, 0};
  KillPlan::Target tried = none;
  while (!plan.way_to_win()) {
    if (budget.exhausted()) {
      return Undecided{};
    }
    most_gathered = std::max(most_gathered, plan.arrows_gathered());
    const bool seen_before = tried == none && lost_plans.contain(plan, budget);
    if (const auto target = seen_before ? std::nullopt : plan.next_target(tried)) {
      plan.kill(*target);
      lost_plans.toggle(*target);
      tried = none;
    } else if (plan.kills().empty()) {
      return shortage(needed, most_gathered);
    } else {
      if (tried != none) {
        lost_plans.add(plan);
        budget.spend(plan.kills().size());
      }
      tried = plan.take_back();
      lost_plans.toggle(tried);
    }
  }
  return finish(plan, layout, shots);
}

}  // namespace dungeon::maze
