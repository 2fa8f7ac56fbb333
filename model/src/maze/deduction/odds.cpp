#include "maze/deduction/odds.hpp"

#include <algorithm>
#include <bit>

namespace dungeon::maze::deduction {
namespace {

/// Relative, and never rounded down to 0, which would be a proof.
using Weight = std::int64_t;
constexpr Weight full_weight = Weight{1} << 36;

int size_of(const Placement& placement) { return std::popcount(placement.taken); }

int fewest_otyughs(const Cluster& cluster) {
  return cluster.placements.empty() ? 0
                                    : size_of(std::ranges::min(cluster.placements, {}, size_of));
}

/// The weights of one cluster's placements, added up for each location.
class ClusterWeights {
 public:
  /// The cluster can hold `most` Otyughs, out of as many spread over about `caves` caves.
  ClusterWeights(const Cluster& cluster, int most, Weight caves)
      : suspects_{cluster.suspects}, most_{most}, caves_{caves}, shares_(suspects_.size()) {
    for (const Placement& placement : cluster.placements) {
      if (size_of(placement) <= most) {
        add(placement);
      }
    }
  }

  void write_to(LocationMap<Chance>& chances) const {
    for (std::size_t i = 0; i < suspects_.size();) {
      const Index at = suspects_[i]->at;
      Share sum;
      for (; i < suspects_.size() && suspects_[i]->at == at; ++i) {
        sum.needed += shares_[i].needed;
        sum.extra += shares_[i].extra;
      }
      chances[at] = chance_of(sum);
    }
  }

 private:
  /// The weight of the placements that take a suspect, and of those with it as one more.
  struct Share {
    Weight needed = 0;
    Weight extra = 0;
  };

  /// The chance of an Otyugh in any one cave, once `placed` are elsewhere.
  Chance crowding(int placed) const {
    // Bounded both ways, so that a crowded dungeon cannot overflow nor an empty one vanish.
    return std::clamp<Chance>(certain * (most_ - placed) / caves_, 10, certain);
  }

  /// `weight` times the chance that one more suspect is taken.
  Weight with(std::size_t suspect, Weight weight, Chance crowding) const {
    const Weight scaled = weight * crowding * suspects_[suspect]->shapes;
    return std::max<Weight>(scaled / (certain * Suspect::all_shapes), 1);
  }

  void add(const Placement& placement) {
    Weight weight = full_weight;
    int placed = 0;
    for_each_in(placement.taken,
                [&](std::size_t i) { weight = with(i, weight, crowding(placed++)); });
    total_ += weight;
    for_each_in(placement.taken, [&](std::size_t i) { shares_[i].needed += weight; });
    if (placed < most_) {
      const SuspectSet all = ~SuspectSet{0} >> (most_suspects_in_a_cluster - suspects_.size());
      const Chance one_more = crowding(placed);
      for_each_in(all & ~placement.taken & ~placement.barred,
                  [&](std::size_t i) { shares_[i].extra += with(i, weight, one_more); });
    }
  }

  Chance chance_of(Share share) const {
    if (total_ == 0) {
      return certain / 2;  // The cluster was not searched, so nothing is known.
    }
    if (share.needed == total_) {
      return certain;
    }
    const Weight weight = share.needed + share.extra;
    return weight == 0 ? 0 : std::clamp<Chance>(certain * weight / total_, 1, certain - 1);
  }

  const std::vector<const Suspect*>& suspects_;
  int most_;
  Weight caves_;
  std::vector<Share> shares_;
  Weight total_ = 0;
};

}  // namespace

Odds::Odds(const Knowledge& knowledge, const SmellProblem& problem) {
  constexpr int most_steps = 2000;
  const std::vector<Cluster> clusters = find_placements(problem, most_steps);
  int unaccounted = knowledge.otyughs_left();
  for (const Cluster& cluster : clusters) {
    unaccounted -= fewest_otyughs(cluster);
  }
  // A little over half of all locations are caves.
  const Weight unexplored = Weight{knowledge.grid().size()} - std::ssize(knowledge.visited());
  const Weight caves = (unexplored * 3 / 5) + 1;
  for (const Cluster& cluster : clusters) {
    ClusterWeights{cluster, fewest_otyughs(cluster) + unaccounted, caves}.write_to(chances_);
  }
}

Chance chance_of_pit(const PitMap& pits, Index at) {
  if (const Pit known = pits.verdict(at); known != Pit::possible) {
    return known == Pit::proved ? certain : 0;
  }
  Chance worst = 1;
  for (const PitClue& clue : pits.clues()) {
    if (std::ranges::find(clue.ways, at) != clue.ways.end()) {
      const auto ways_where = [&](Pit pit) {
        return std::ranges::count_if(clue.ways,
                                     [&](Index way) { return pits.verdict(way) == pit; });
      };
      worst = std::max<Chance>(
          worst, certain * (clue.pits - ways_where(Pit::proved)) / ways_where(Pit::possible));
    }
  }
  return worst;
}

}  // namespace dungeon::maze::deduction
