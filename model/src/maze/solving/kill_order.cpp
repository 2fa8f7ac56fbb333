#include "maze/solving/kill_order.hpp"

#include <algorithm>
#include <unordered_map>

#include "maze/solving/campaign.hpp"
#include "maze/split_mix.hpp"

namespace dungeon::maze {
namespace {

/// Sets of kills that lead to no win. It follows the campaign's own set by a running digest, so
/// that a look-up need not read the set unless it is about to succeed.
class DeadEnds {
 public:
  /// Told of each kill, and again when it is taken back.
  void toggle(const Campaign::Target& target) { digest_ ^= split_mix(0, target.zone); }

  void add(const Campaign& campaign) {
    std::vector<ZoneId>& zones = by_digest_[digest_];
    zones.resize(campaign.kills().size());
    std::ranges::transform(campaign.kills(), zones.begin(), &Campaign::Target::zone);
  }

  bool contain(const Campaign& campaign, WorkBudget& budget) const {
    const auto found = by_digest_.find(digest_);
    if (found == by_digest_.end() || found->second.size() != campaign.kills().size()) {
      return false;
    }
    budget.spend(found->second.size());
    return std::ranges::all_of(found->second, [&](ZoneId zone) { return campaign.is_dead(zone); });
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

KillOrder finish(const Campaign& campaign, const Layout& layout, const WaysToEnd& shots) {
  KillOrder order;
  for (const Campaign::Target& kill : campaign.kills()) {
    order.push_back(campaign.cave_of(kill));
  }
  for (Index at = *campaign.way_to_win(); at != layout.end; at = shots.next[at]) {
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

  Campaign campaign{layout, shots, budget};
  DeadEnds dead_ends;
  int most_gathered = 0;
  // Depth first. This is the target just taken back, or nothing on first coming to a set of kills.
  std::optional<Campaign::Target> tried;
  while (!campaign.way_to_win()) {
    if (budget.exhausted()) {
      return Undecided{};
    }
    most_gathered = std::max(most_gathered, campaign.arrows_gathered());
    const bool seen_before = !tried && dead_ends.contain(campaign, budget);
    if (const auto target = seen_before ? std::nullopt : campaign.next_target(tried)) {
      campaign.kill(*target);
      dead_ends.toggle(*target);
      tried.reset();
    } else if (campaign.kills().empty()) {
      return shortage(needed, most_gathered);
    } else {
      if (tried) {
        dead_ends.add(campaign);
        budget.spend(campaign.kills().size());
      }
      tried = campaign.take_back();
      dead_ends.toggle(*tried);
    }
  }
  return finish(campaign, layout, shots);
}

}  // namespace dungeon::maze
