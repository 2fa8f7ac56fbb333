#include "maze/deduction/deductions.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace dungeon::maze::deduction {
namespace {

PitSolver solved(std::span<const PitClue> clues, Skill skill) {
  PitSolver solver{clues};
  if (skill == Skill::linking) {
    WorkBudget budget{20'000'000};
    solver.link(budget);
  }
  return solver;
}

bool settles(std::span<const PitClue> clues, Skill skill, Index at) {
  return solved(clues, skill).verdict(at) != Pit::possible;
}

/// Takes the nearest drafts until they are enough, and then drops those that are not needed.
std::vector<PitClue> fewest_that_settle(std::vector<PitClue> clues, Skill skill, Index at) {
  std::size_t enough = 1;
  while (enough < clues.size() && !settles(std::span{clues}.first(enough), skill, at)) {
    enough *= 2;
  }
  clues.resize(std::min(enough, clues.size()));
  return pared_down(std::move(clues), [&](const auto& fewer) { return settles(fewer, skill, at); });
}

/// The nearest first.
std::vector<PitClue> clues_linked_to(Index at, std::span<const PitClue> clues) {
  std::multimap<Index, std::size_t> clues_by_way;
  for (std::size_t i = 0; i < clues.size(); ++i) {
    for (const Index way : clues[i].ways) {
      clues_by_way.emplace(way, i);
    }
  }
  std::vector<PitClue> linked;
  std::vector<bool> listed(clues.size());
  std::vector<Index> ways{at};
  for (std::size_t i = 0; i < ways.size(); ++i) {
    for (auto [entry, last] = clues_by_way.equal_range(ways[i]); entry != last; ++entry) {
      if (!listed[entry->second]) {
        listed[entry->second] = true;
        const PitClue& clue = linked.emplace_back(clues[entry->second]);
        ways.insert(ways.end(), clue.ways.begin(), clue.ways.end());
      }
    }
  }
  return linked;
}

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

std::vector<PitClue> Deductions::pit_clues() const {
  std::vector<PitClue> clues;
  const std::optional<Index> end = knowledge().end();
  for (const Visited& place : knowledge().visited()) {
    PitClue clue{place.location, place.draft};
    for (const Move direction : place.exits) {
      const Index next = neighbour(place.location, direction);
      if (find(next) == nullptr && next != end) {
        clue.ways.push_back(next);
      }
    }
    if (!clue.ways.empty()) {
      clues.push_back(clue);
    }
  }
  return clues;
}

void Deductions::deduce_pits(Skill skill) {
  clues_ = pit_clues();
  solver_ = solved(clues_, skill);
}

Pit Deductions::pit_at(Index at) const {
  const bool plainly_free =
      knowledge().settings().pits == 0 || find(at) != nullptr || followed_from(at).has_value();
  return plainly_free ? Pit::ruled_out : solver_.verdict(at);
}

PitProof Deductions::pit_proof(Index at) const {
  if (const std::optional<Index> from = followed_from(at)) {
    return {Skill::following, {*from}, {}};
  }
  const std::vector<PitClue> linked = clues_linked_to(at, clues_);
  const Skill skill = settles(linked, Skill::counting, at) ? Skill::counting : Skill::linking;
  const std::vector<PitClue> needed = fewest_that_settle(linked, skill, at);
  PitProof proof{skill, {}, solved(needed, skill).places_where(Pit::proved)};
  std::ranges::sort(proof.pits);
  for (const PitClue& clue : needed) {
    proof.clues.push_back(clue.at);
  }
  return proof;
}

std::optional<Index> Deductions::followed_from(Index at) const {
  for (const Move direction : seen_exits(at)) {
    const Visited* next = find(neighbour(at, direction));
    if (next != nullptr && (next->draft == 0 || next->daylight == opposite(direction))) {
      return next->location;
    }
  }
  return std::nullopt;
}

Chance Deductions::chance_of_pit(Index at) const {
  if (const Pit known = pit_at(at); known != Pit::possible) {
    return known == Pit::proved ? certain : 0;
  }
  Chance worst = 1;
  for (const PitClue& clue : clues_) {
    if (std::ranges::find(clue.ways, at) != clue.ways.end()) {
      const auto ways_where = [&](Pit pit) {
        return std::ranges::count_if(clue.ways, [&](Index way) { return pit_at(way) == pit; });
      };
      worst = std::max<Chance>(
          worst, certain * (clue.pits - ways_where(Pit::proved)) / ways_where(Pit::possible));
    }
  }
  return worst;
}

void Deductions::weigh_smells() {
  smells_ = smell_problem(*this);
  odds_ = odds_of_otyughs(knowledge(), smells_);
}

bool Deductions::may_have_opened(const Visited& place) const {
  if (place.smell != Smell::strong || !is_stale(place)) {
    return false;
  }
  for (const Move direction : place.exits) {
    const Index next = neighbour(place.location, direction);
    if (has_no_pit(next) && !is_plainly_safe(next)) {
      return true;
    }
  }
  return false;
}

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
