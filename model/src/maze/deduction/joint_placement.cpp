#include "maze/deduction/joint_placement.hpp"

#include <algorithm>
#include <set>

namespace dungeon::maze::deduction {
namespace {

/// For one cluster of smells: the sets of possible pits that its Otyughs may be living in instead.
using Lodgings = std::set<std::vector<Index>>;

bool has_lair(LairSet set, std::size_t lair) { return ((set >> lair) & 1) != 0; }

bool has_room_at(const Cluster& cluster, const Placement& placement, Index at) {
  for (std::size_t i = 0; i < cluster.lairs.size(); ++i) {
    if (cluster.lairs[i]->at == at &&
        (has_lair(placement.taken, i) || !has_lair(placement.barred, i))) {
      return true;
    }
  }
  return false;
}

/// If `occupied` is given, only of the placements that allow an Otyugh there.
Lodgings lodgings_of(const Cluster& cluster, const Deductions& known,
                     std::optional<Index> occupied) {
  Lodgings lodgings;
  for (const Placement& placement : cluster.placements) {
    if (occupied && !has_room_at(cluster, placement, *occupied)) {
      continue;
    }
    std::vector<Index> caves;
    for (std::size_t i = 0; i < cluster.lairs.size(); ++i) {
      const Index at = cluster.lairs[i]->at;
      if (has_lair(placement.taken, i) && !known.has_no_pit(at) &&
          known.chart().seen_exits(at) != Exits{}) {
        caves.push_back(at);
      }
    }
    lodgings.insert(caves);
  }
  return lodgings;
}

/// A verdict on one place can be put as a draft with one way.
Draft supposed(Index at, bool pit) { return {at, pit ? 1 : 0, {at}}; }

/// Tries each way to pick a lodging from each cluster.
bool pits_fit_around(std::span<const Lodgings> clusters, const std::vector<Draft>& drafts,
                     WorkBudget& budget) {
  if (!PitSolver{drafts}.has_placement(budget) || budget.exhausted()) {
    return false;
  }
  return clusters.empty() ||
         std::ranges::any_of(clusters.front(), [&](const std::vector<Index>& caves) {
           std::vector<Draft> more = drafts;
           for (const Index cave : caves) {
             more.push_back(supposed(cave, false));
           }
           return !budget.exhausted() && pits_fit_around(clusters.subspan(1), more, budget);
         });
}

}  // namespace

bool may_hold(const Deductions& known, Index at, Hazard hazard) {
  // A step is judged once, so it can afford far more than a hint, which is asked for at every turn.
  constexpr int most_steps = 100'000;
  const SmellProblem smells = smell_problem(known.chart(), known.certainties());
  std::vector<Lodgings> clusters;
  bool has_a_lair = false;
  for (const Cluster& cluster : find_placements(smells, most_steps)) {
    const bool must_lodge =
        hazard == Hazard::otyugh && std::ranges::count(cluster.lairs, at, &Lair::at) > 0;
    has_a_lair = has_a_lair || must_lodge;
    Lodgings lodgings = lodgings_of(cluster, known, must_lodge ? std::optional{at} : std::nullopt);
    if (must_lodge && lodgings.empty()) {
      return false;
    }
    if (!lodgings.empty() && !lodgings.contains({})) {
      clusters.push_back(std::move(lodgings));
    }
  }
  if (hazard == Hazard::otyugh && !has_a_lair) {
    return false;
  }

  std::vector<Draft> drafts = drafts_felt(known.chart());
  drafts.push_back(supposed(at, hazard == Hazard::pit));
  for (const std::optional<Index>& grave : known.certainties().graves()) {
    if (grave) {
      drafts.push_back(supposed(*grave, false));
    }
  }
  WorkBudget budget{2'000'000};
  return pits_fit_around(clusters, drafts, budget);
}

}  // namespace dungeon::maze::deduction
