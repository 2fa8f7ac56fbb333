#include "maze/deduction/deductions.hpp"

#include <algorithm>
#include <map>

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
  for (auto i = std::ssize(clues); i-- > 0;) {
    std::vector<PitClue> fewer = clues;
    fewer.erase(fewer.begin() + i);
    if (settles(fewer, skill, at)) {
      clues = std::move(fewer);
    }
  }
  return clues;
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

}  // namespace dungeon::maze::deduction
