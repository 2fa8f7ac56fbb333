#include <algorithm>

#include "maze/deduction/smells.hpp"

namespace dungeon::maze::deduction {
namespace {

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
