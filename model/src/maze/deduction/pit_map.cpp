#include "maze/deduction/pit_map.hpp"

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

}  // namespace

std::vector<PitClue> pit_clues(const Chart& chart) {
  std::vector<PitClue> clues;
  const std::optional<Index> end = chart.knowledge().end();
  for (const Visited& place : chart.knowledge().visited()) {
    PitClue clue{place.location, place.draft};
    for (const Move direction : place.exits) {
      const Index next = chart.neighbour(place.location, direction);
      if (chart.find(next) == nullptr && next != end) {
        clue.ways.push_back(next);
      }
    }
    if (!clue.ways.empty()) {
      clues.push_back(clue);
    }
  }
  return clues;
}

PitMap::PitMap(const Chart& chart, Skill skill) : chart_{&chart} {
  if (skill > Skill::following) {
    clues_ = pit_clues(chart);
    solver_ = solved(clues_, skill);
  }
}

Pit PitMap::verdict(Index at) const {
  const bool plainly_free = chart_->knowledge().settings().pits == 0 ||
                            chart_->find(at) != nullptr || followed_from(at).has_value();
  return plainly_free ? Pit::ruled_out : solver_.verdict(at);
}

PitProof PitMap::proof(Index at) const {
  if (const std::optional<Index> from = followed_from(at)) {
    return {Skill::following, {*from}, {}};
  }
  const std::vector<PitClue> linked = clues_linked_to(at);
  const Skill skill = settles(linked, Skill::counting, at) ? Skill::counting : Skill::linking;
  const std::vector<PitClue> needed = fewest_that_settle(linked, skill, at);
  PitProof proof{skill, {}, solved(needed, skill).places_where(Pit::proved)};
  std::ranges::sort(proof.pits);
  for (const PitClue& clue : needed) {
    proof.clues.push_back(clue.at);
  }
  return proof;
}

std::optional<Index> PitMap::followed_from(Index at) const {
  for (const Move direction : chart_->seen_exits(at)) {
    const Visited* next = chart_->find(chart_->neighbour(at, direction));
    if (next != nullptr && (next->draft == 0 || next->daylight == opposite(direction))) {
      return next->location;
    }
  }
  return std::nullopt;
}

/// The nearest first.
std::vector<PitClue> PitMap::clues_linked_to(Index at) const {
  std::multimap<Index, std::size_t> clues_by_way;
  for (std::size_t i = 0; i < clues_.size(); ++i) {
    for (const Index way : clues_[i].ways) {
      clues_by_way.emplace(way, i);
    }
  }
  std::vector<PitClue> linked;
  std::vector<bool> listed(clues_.size());
  std::vector<Index> ways{at};
  for (std::size_t i = 0; i < ways.size(); ++i) {
    for (auto [entry, last] = clues_by_way.equal_range(ways[i]); entry != last; ++entry) {
      if (!listed[entry->second]) {
        listed[entry->second] = true;
        const PitClue& clue = linked.emplace_back(clues_[entry->second]);
        ways.insert(ways.end(), clue.ways.begin(), clue.ways.end());
      }
    }
  }
  return linked;
}

}  // namespace dungeon::maze::deduction
