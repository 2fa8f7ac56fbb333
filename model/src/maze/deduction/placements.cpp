// The placements of Otyughs that fit the smells, and the odds that come of weighing them.

#include <algorithm>

#include <boost/container/flat_map.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include "maze/deduction/smells.hpp"

namespace dungeon::maze::deduction {
namespace {

/// A demand, and the suspects that give it 2 points and 1 point.
struct Need {
  int points = 0;
  SuspectSet near;
  SuspectSet far;

  bool is_met_by(SuspectSet taken) const {
    return !(taken & near).empty() || (taken & far).has_at_least(points);
  }
};

/// Takes a need that is not met, and tries in turn each suspect that would help.
class PlacementSearch {
 public:
  PlacementSearch(const std::vector<const Suspect*>& suspects, const std::vector<Demand>& demands)
      : excluded_by_(suspects.size()) {
    boost::container::small_flat_map<std::size_t, Need, 16> by_visit;
    boost::container::small_flat_map<Index, Need, 16> by_location;
    for (Index number = 0; const Suspect* suspect : suspects) {
      const SuspectSet bit = SuspectSet::only(number++);
      by_location[suspect->at].near |= bit;
      by_location[suspect->at].points = suspect->occupied ? 1 : 0;
      for (const auto [visit, points] : suspect->contributions) {
        Need& need = by_visit[visit];
        need.points = demands[visit].least;
        (points == strong_points ? need.near : need.far) |= bit;
      }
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
    return extend({}, {}) ? std::move(found_) : std::vector<Placement>{};
  }

 private:
  void add(const Need& need, bool one_suspect_at_most) {
    if (need.points > 0) {
      needs_.push_back(need);
    }
    const SuspectSet helpers = need.near | need.far;
    for (const Index suspect : one_suspect_at_most ? helpers : SuspectSet{}) {
      excluded_by_[suspect] |= helpers;
    }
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
      for (const Index suspect : helpers - placement.barred - tried) {
        const SuspectSet bit = SuspectSet::only(suspect);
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

/// Relative, and never rounded down to 0, which would be a proof.
using Weight = std::int64_t;
constexpr Weight full_weight = Weight{1} << 36;

int fewest_otyughs(const Cluster& cluster) {
  const auto size_of = [](const Placement& placement) { return placement.taken.size(); };
  return cluster.placements.empty() ? 0
                                    : size_of(std::ranges::min(cluster.placements, {}, size_of));
}

/// The weight of the placements that take a suspect, and of those with it as one more.
struct Share {
  Weight needed = 0;
  Weight extra = 0;

  Chance chance_among(Weight total) const {
    if (total == 0) {
      return certain / 2;  // The cluster was not searched, so nothing is known.
    }
    if (needed == total || needed + extra == 0) {
      return needed == total ? certain : 0;
    }
    return std::clamp<Chance>(certain * (needed + extra) / total, 1, certain - 1);
  }
};

/// The cluster can hold `most` Otyughs, out of as many spread over about `caves` caves.
void weigh(const Cluster& cluster, int most, Weight caves, LocationMap<Chance>& chances) {
  // `weight` times the chance that one more suspect is taken, once `placed` Otyughs are elsewhere.
  const auto with = [&](Index suspect, Weight weight, int placed) {
    // Bounded both ways, so that a crowded dungeon cannot overflow nor an empty one vanish.
    const Chance crowding = std::clamp<Chance>(certain * (most - placed) / caves, 10, certain);
    const Weight scaled = weight * crowding * cluster.suspects[suspect]->shapes;
    return std::max<Weight>(scaled / (certain * Suspect::all_shapes), 1);
  };
  std::vector<Share> shares(cluster.suspects.size());
  Weight total = 0;
  for (const auto [taken, barred] : cluster.placements) {
    Weight weight = full_weight;
    int placed = 0;
    for (const Index suspect : taken) {
      weight = with(suspect, weight, placed++);
    }
    if (placed > most) {
      continue;
    }
    total += weight;
    for (const Index suspect : taken) {
      shares[suspect].needed += weight;
    }
    for (const Index suspect :
         placed < most ? SuspectSet::all_below(shares.size()) - taken - barred : SuspectSet{}) {
      shares[suspect].extra += with(suspect, weight, placed);
    }
  }
  // The suspects at one location stand together, and the last of them has their sum.
  for (std::size_t i = 0; i < shares.size(); ++i) {
    if (i > 0 && cluster.suspects[i - 1]->at == cluster.suspects[i]->at) {
      shares[i] = {shares[i - 1].needed + shares[i].needed, shares[i - 1].extra + shares[i].extra};
    }
    chances[cluster.suspects[i]->at] = shares[i].chance_among(total);
  }
}

}  // namespace

std::vector<Cluster> find_placements(const SmellProblem& problem, int most_steps) {
  std::vector<Cluster> clusters = clusters_of(problem);
  for (Cluster& cluster : clusters) {
    if (cluster.suspects.size() <= SuspectSet::limit) {
      cluster.placements = PlacementSearch{cluster.suspects, problem.demands}.run(most_steps);
    }
  }
  return clusters;
}

LocationMap<Chance> odds_of_otyughs(const Knowledge& knowledge, const SmellProblem& problem) {
  constexpr int most_steps = 2000;
  const std::vector<Cluster> clusters = find_placements(problem, most_steps);
  int unaccounted = knowledge.otyughs_left();
  for (const Cluster& cluster : clusters) {
    unaccounted -= fewest_otyughs(cluster);
  }
  // A little over half of all locations are caves.
  const Weight unexplored = Weight{knowledge.grid().size()} - std::ssize(knowledge.visited());
  const Weight caves = (unexplored * 3 / 5) + 1;
  LocationMap<Chance> chances;
  for (const Cluster& cluster : clusters) {
    weigh(cluster, fewest_otyughs(cluster) + unaccounted, caves, chances);
  }
  return chances;
}

}  // namespace dungeon::maze::deduction
