#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "maze/deduction/deductions.hpp"

namespace dungeon::maze::deduction {
namespace {

/// For one cluster of smells: the sets of possible pits that its Otyughs may be living in instead.
using CaveSets = std::set<std::vector<Index>>;

/// If `occupied` is in the cluster, only of the placements that allow an Otyugh there.
CaveSets caves_among_pits(const Cluster& cluster, const Deductions& known,
                          std::optional<Index> occupied) {
  SuspectSet there;
  SuspectSet among_pits;
  for (Index number = 0; const Suspect* suspect : cluster.suspects) {
    const SuspectSet bit = SuspectSet::only(number++);
    const Index at = suspect->at;
    there |= at == occupied ? bit : SuspectSet{};
    among_pits |= !known.has_no_pit(at) && known.seen_exits(at) != Exits{} ? bit : SuspectSet{};
  }
  CaveSets sets;
  for (const auto [taken, barred] : cluster.placements) {
    if (there.empty() || !(there - (barred - taken)).empty()) {
      std::vector<Index> caves;
      for (const Index suspect : taken& among_pits) {
        caves.push_back(cluster.suspects[suspect]->at);
      }
      sets.insert(std::move(caves));
    }
  }
  return sets;
}

/// Tries each way to pick a set of caves from each cluster.
Finding pits_fit_around(std::span<const CaveSets> clusters, PitSolver& pits,
                        const std::vector<Assumption>& assumed, WorkBudget& budget) {
  const Finding so_far = pits.allows(assumed, budget);
  if (so_far != Finding::yes || clusters.empty()) {
    return so_far;
  }
  for (const std::vector<Index>& caves : clusters.front()) {
    std::vector<Assumption> more = assumed;
    for (const Index cave : caves) {
      more.push_back({cave, Pit::ruled_out});
    }
    const Finding found = budget.exhausted()
                              ? Finding::unknown
                              : pits_fit_around(clusters.subspan(1), pits, more, budget);
    if (found != Finding::no) {
      return found;
    }
  }
  return Finding::no;
}

}  // namespace

Finding Deductions::may_hold(Index at, Hazard hazard) const {
  // A step is judged once, so it can afford far more than a hint, which is asked for at every turn.
  constexpr int most_steps = 100'000;
  const SmellProblem smells = smell_problem(*this);
  if (hazard == Hazard::otyugh && std::ranges::count(smells.suspects, at, &Suspect::at) == 0) {
    return Finding::no;
  }
  std::vector<CaveSets> clusters;
  bool all_searched = true;
  for (const Cluster& cluster : find_placements(smells, most_steps)) {
    if (cluster.placements.empty()) {
      all_searched = false;
      continue;
    }
    CaveSets sets = caves_among_pits(cluster, *this,
                                     hazard == Hazard::otyugh ? std::optional{at} : std::nullopt);
    if (!sets.contains({})) {
      clusters.push_back(std::move(sets));
    }
  }

  std::vector<Assumption> assumed{{at, hazard == Hazard::pit ? Pit::proved : Pit::ruled_out}};
  for (const std::optional<Index>& grave : graves()) {
    if (grave) {
      assumed.push_back({*grave, Pit::ruled_out});
    }
  }
  PitSolver pits{pit_clues()};
  WorkBudget budget{2'000'000};
  const Finding found = pits_fit_around(clusters, pits, assumed, budget);
  return found == Finding::yes && !all_searched ? Finding::unknown : found;
}

}  // namespace dungeon::maze::deduction
