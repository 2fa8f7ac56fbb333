#include "maze/deduction/placements.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include <boost/container/flat_map.hpp>
#include <boost/pending/disjoint_sets.hpp>

namespace dungeon::maze::deduction {
namespace {

constexpr std::size_t most_lairs_in_a_cluster = std::numeric_limits<LairSet>::digits;

/// A demand, and the lairs that give it 2 points and 1 point.
struct Need {
  int points = 0;
  LairSet near = 0;
  LairSet far = 0;

  bool is_met_by(LairSet taken) const {
    return (strong_points * std::popcount(taken & near)) + std::popcount(taken & far) >= points;
  }
};

/// Takes a need that is not met, and tries in turn each lair that would help.
class PlacementSearch {
 public:
  PlacementSearch(const std::vector<const Lair*>& lairs, const std::vector<Demand>& demands)
      : rivals_(lairs.size()) {
    boost::container::flat_map<std::size_t, Need> by_visit;
    boost::container::flat_map<Index, Need> by_location;
    for (LairSet bit = 1; const Lair* lair : lairs) {
      by_location[lair->at].near |= bit;
      by_location[lair->at].points = lair->occupied ? 1 : 0;
      for (const auto [visit, points] : lair->contributions) {
        Need& need = by_visit[visit];
        need.points = demands[visit].least;
        (points == strong_points ? need.near : need.far) |= bit;
      }
      bit <<= 1;
    }
    for (const auto& [location, need] : by_location) {
      add(need, true);
    }
    for (const auto& [visit, need] : by_visit) {
      add(need, demands[visit].most < strong_points);
    }
  }

  std::vector<Placement> run(int most_steps) && {
    steps_left_ = most_steps;
    return extend({}, 0) ? std::move(found_) : std::vector<Placement>{};
  }

 private:
  void add(const Need& need, bool one_lair_at_most) {
    if (need.points > 0) {
      needs_.push_back(need);
    }
    const LairSet helpers = need.near | need.far;
    for (LairSet left = one_lair_at_most ? helpers : 0; left != 0; left &= left - 1) {
      rivals_[static_cast<std::size_t>(std::countr_zero(left))] |= helpers;
    }
  }

  /// Placements with a lair in `tried` have been found already. False if the budget runs out.
  bool extend(Placement placement, LairSet tried) {
    if (--steps_left_ < 0) {
      return false;
    }
    const auto unmet = std::ranges::find_if(
        needs_, [&](const Need& need) { return !need.is_met_by(placement.taken); });
    if (unmet == needs_.end()) {
      found_.push_back(placement);
      return true;
    }
    // The near ones come first, since one of them is enough.
    for (const LairSet helpers : {unmet->near, unmet->far}) {
      for (LairSet left = helpers & ~placement.barred & ~tried; left != 0; left &= left - 1) {
        const auto lair = static_cast<std::size_t>(std::countr_zero(left));
        const LairSet bit = LairSet{1} << lair;
        if (!extend({placement.taken | bit, placement.barred | rivals_[lair]}, tried)) {
          return false;
        }
        tried |= bit;
      }
    }
    return true;
  }

  std::vector<Need> needs_;
  /// For each lair, itself and those that cannot be taken with it.
  std::vector<LairSet> rivals_;
  std::vector<Placement> found_;
  int steps_left_ = 0;
};

std::vector<Cluster> clusters_of(const SmellProblem& problem) {
  boost::disjoint_sets_with_storage<> linked_visits{problem.demands.size()};
  const Lair* first_here = nullptr;
  for (const Lair& lair : problem.lairs) {
    first_here = first_here != nullptr && first_here->at == lair.at ? first_here : &lair;
    for (const Contribution contribution : lair.contributions) {
      linked_visits.union_set(contribution.visit, first_here->contributions.front().visit);
    }
  }
  std::vector<Cluster> clusters;
  std::map<std::size_t, std::size_t> numbers;
  for (const Lair& lair : problem.lairs) {
    const auto [entry, is_new] = numbers.try_emplace(
        linked_visits.find_set(lair.contributions.front().visit), clusters.size());
    (is_new ? clusters.emplace_back() : clusters[entry->second]).lairs.push_back(&lair);
  }
  return clusters;
}

}  // namespace

std::vector<Cluster> find_placements(const SmellProblem& problem, int most_steps) {
  std::vector<Cluster> clusters = clusters_of(problem);
  for (Cluster& cluster : clusters) {
    if (cluster.lairs.size() <= most_lairs_in_a_cluster) {
      cluster.placements = PlacementSearch{cluster.lairs, problem.demands}.run(most_steps);
    }
  }
  return clusters;
}

}  // namespace dungeon::maze::deduction
