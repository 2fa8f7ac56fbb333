#include "maze/deduction/pit_map.hpp"

#include <algorithm>
#include <map>

namespace dungeon::maze::deduction {
namespace {

PitSolver solved(std::span<const Draft> drafts, Skill skill) {
  WorkBudget budget{20'000'000};
  PitSolver solver{drafts};
  solver.deduce(skill, budget);
  return solver;
}

bool settles(std::span<const Draft> drafts, Skill skill, Index at) {
  return solved(drafts, skill).verdict(at) != Pit::possible;
}

/// Takes the nearest drafts until they are enough, and then drops those that are not needed.
std::vector<Draft> fewest_that_settle(std::vector<Draft> drafts, Skill skill, Index at) {
  std::size_t enough = 1;
  while (enough < drafts.size() && !settles(std::span{drafts}.first(enough), skill, at)) {
    enough *= 2;
  }
  drafts.resize(std::min(enough, drafts.size()));
  for (auto i = std::ssize(drafts); i-- > 0;) {
    std::vector<Draft> fewer = drafts;
    fewer.erase(fewer.begin() + i);
    if (settles(fewer, skill, at)) {
      drafts = std::move(fewer);
    }
  }
  return drafts;
}

}  // namespace

std::vector<Draft> drafts_felt(const Chart& chart) {
  std::vector<Draft> drafts;
  const std::optional<Index> end = chart.knowledge().end();
  for (const Visited& place : chart.knowledge().visited()) {
    Draft draft{place.location, place.draft};
    for (const Move direction : place.exits) {
      const Index next = chart.neighbour(place.location, direction);
      if (chart.find(next) == nullptr && next != end) {
        draft.ways.push_back(next);
      }
    }
    if (!draft.ways.empty()) {
      drafts.push_back(draft);
    }
  }
  return drafts;
}

PitMap::PitMap(const Chart& chart, Skill skill)
    : chart_{&chart},
      drafts_{skill == Skill::following ? std::vector<Draft>{} : drafts_felt(chart)},
      solver_{solved(drafts_, skill)} {}

Pit PitMap::verdict(Index at) const {
  const bool plainly_free = chart_->knowledge().settings().pits == 0 ||
                            chart_->find(at) != nullptr || followed_from(at).has_value();
  return plainly_free ? Pit::ruled_out : solver_.verdict(at);
}

Chance PitMap::chance(Index at) const {
  if (const Pit known = verdict(at); known != Pit::possible) {
    return known == Pit::proved ? certain : 0;
  }
  Chance worst = 1;
  for (const Draft& draft : drafts_) {
    if (std::ranges::find(draft.ways, at) != draft.ways.end()) {
      const auto ways_where = [&](Pit pit) {
        return std::ranges::count_if(draft.ways, [&](Index way) { return verdict(way) == pit; });
      };
      worst = std::max<Chance>(
          worst, certain * (draft.pits - ways_where(Pit::proved)) / ways_where(Pit::possible));
    }
  }
  return worst;
}

PitProof PitMap::proof(Index at) const {
  if (const std::optional<Index> from = followed_from(at)) {
    return {Skill::following, {*from}, {}};
  }
  const std::vector<Draft> linked = drafts_linked_to(at);
  const Skill skill = settles(linked, Skill::counting, at) ? Skill::counting : Skill::linking;
  const std::vector<Draft> needed = fewest_that_settle(linked, skill, at);
  PitProof proof{skill, {}, solved(needed, skill).places_where(Pit::proved)};
  for (const Draft& draft : needed) {
    proof.clues.push_back(draft.at);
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
std::vector<Draft> PitMap::drafts_linked_to(Index at) const {
  std::multimap<Index, std::size_t> drafts_by_way;
  for (std::size_t i = 0; i < drafts_.size(); ++i) {
    for (const Index way : drafts_[i].ways) {
      drafts_by_way.emplace(way, i);
    }
  }
  std::vector<Draft> linked;
  std::vector<bool> listed(drafts_.size());
  std::vector<Index> ways{at};
  for (std::size_t i = 0; i < ways.size(); ++i) {
    for (auto [entry, last] = drafts_by_way.equal_range(ways[i]); entry != last; ++entry) {
      if (!listed[entry->second]) {
        listed[entry->second] = true;
        const Draft& draft = linked.emplace_back(drafts_[entry->second]);
        ways.insert(ways.end(), draft.ways.begin(), draft.ways.end());
      }
    }
  }
  return linked;
}

}  // namespace dungeon::maze::deduction
