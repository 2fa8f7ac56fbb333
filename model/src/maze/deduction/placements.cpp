#include "maze/deduction/placements.hpp"

#include <algorithm>
#include <bit>

#include <boost/container/flat_map.hpp>
#include <boost/pending/disjoint_sets.hpp>

namespace dungeon::maze::deduction {
namespace {

/// A demand, and the suspects that give it 2 points and 1 point.
struct Need {
  int points = 0;
  SuspectSet near = 0;
  SuspectSet far = 0;

  bool is_met_by(SuspectSet taken) const {
    const SuspectSet afar = taken & far;
    const SuspectSet second_afar = afar & (afar - 1);
    return ((taken & near) | (points < strong_points ? afar : second_afar)) != 0;
  }
};

/// Takes a need that is not met, and tries in turn each suspect that would help.
class PlacementSearch {
 public:
  PlacementSearch(const std::vector<const Suspect*>& suspects, const std::vector<Demand>& demands)
      : excluded_by_(suspects.size()) {
    boost::container::small_flat_map<std::size_t, Need, 16> by_visit;
    boost::container::small_flat_map<Index, Need, 16> by_location;
    for (SuspectSet bit = 1; const Suspect* suspect : suspects) {
      by_location[suspect->at].near |= bit;
      by_location[suspect->at].points = suspect->occupied ? 1 : 0;
      for (const auto [visit, points] : suspect->contributions) {
        Need& need = by_visit[visit];
        need.points = demands[visit].least;
        (points == strong_points ? need.near : need.far) |= bit;
      }
      bit <<= 1;
    }
    needs_.reserve(by_location.size() + by_visit.size());
    found_.reserve(suspects.size());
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
  void add(const Need& need, bool one_suspect_at_most) {
    if (need.points > 0) {
      needs_.push_back(need);
    }
    const SuspectSet helpers = need.near | need.far;
    for_each_in(one_suspect_at_most ? helpers : 0,
                [&](std::size_t i) { excluded_by_[i] |= helpers; });
  }

  /// Placements with a suspect in `tried` have been found already. False if the budget runs out.
  bool extend(Placement placement, SuspectSet tried) {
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
    for (const SuspectSet helpers : {unmet->near, unmet->far}) {
      for (SuspectSet left = helpers & ~placement.barred & ~tried; left != 0; left &= left - 1) {
        const auto suspect = static_cast<std::size_t>(std::countr_zero(left));
        const SuspectSet bit = SuspectSet{1} << suspect;
        if (!extend({placement.taken | bit, placement.barred | excluded_by_[suspect]}, tried)) {
          return false;
        }
        tried |= bit;
      }
    }
    return true;
  }

  std::vector<Need> needs_;
  /// For each suspect, itself and those that cannot be taken with it.
  std::vector<SuspectSet> excluded_by_;
  std::vector<Placement> found_;
  int steps_left_ = 0;
};

std::vector<Cluster> clusters_of(const SmellProblem& problem) {
  boost::disjoint_sets_with_storage<> linked_visits{problem.demands.size()};
  const Suspect* first_here = nullptr;
  for (const Suspect& suspect : problem.suspects) {
    first_here = first_here != nullptr && first_here->at == suspect.at ? first_here : &suspect;
    for (const Contribution contribution : suspect.contributions) {
      linked_visits.union_set(contribution.visit, first_here->contributions.front().visit);
    }
  }
  std::vector<Cluster> clusters;
  // From 1, by the visit that stands for those linked to it.
  std::vector<std::size_t> numbers(problem.demands.size());
  for (const Suspect& suspect : problem.suspects) {
    std::size_t& number = numbers[linked_visits.find_set(suspect.contributions.front().visit)];
    if (number == 0) {
      clusters.emplace_back();
      number = clusters.size();
    }
    clusters[number - 1].suspects.push_back(&suspect);
  }
  return clusters;
}

}  // namespace

std::vector<Cluster> find_placements(const SmellProblem& problem, int most_steps) {
  std::vector<Cluster> clusters = clusters_of(problem);
  for (Cluster& cluster : clusters) {
    if (cluster.suspects.size() <= most_suspects_in_a_cluster) {
      cluster.placements = PlacementSearch{cluster.suspects, problem.demands}.run(most_steps);
    }
  }
  return clusters;
}

}  // namespace dungeon::maze::deduction
