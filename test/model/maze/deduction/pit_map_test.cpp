#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include <doctest/doctest.h>

#include "maze/advice/advice.hpp"
#include "maze/building/generator.hpp"
#include "maze/deduction/deductions.hpp"
#include "maze/game.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze::deduction {
namespace {

constexpr std::size_t most_places_tried = 12;

using Verdicts = std::map<Index, Pit>;

/// Where the exits of a visited place lead, but for the places that are known to be free.
std::vector<Index> ways_from(const Visited& place, const Knowledge& known) {
  std::vector<Index> ways;
  for (const Move direction : place.exits) {
    const Index next = known.grid().neighbour(place.location, direction);
    if (known.find(next) == nullptr && next != known.end()) {
      ways.push_back(next);
    }
  }
  return ways;
}

Verdicts nothing_proved(const std::vector<Visited>& clues, const Knowledge& known) {
  Verdicts verdicts;
  for (const Visited& place : clues) {
    for (const Index way : ways_from(place, known)) {
      verdicts[way] = Pit::possible;
    }
  }
  return verdicts;
}

/// Tries every set of pits.
Verdicts by_every_placement(const std::vector<Visited>& clues, const Knowledge& known) {
  Verdicts verdicts = nothing_proved(clues, known);
  const auto bit_of = [&](Index at) {
    return 1U << std::distance(verdicts.begin(), verdicts.find(at));
  };
  std::vector<std::pair<unsigned, int>> sums;
  for (const Visited& place : clues) {
    sums.emplace_back(0, place.draft);
    for (const Index way : ways_from(place, known)) {
      sums.back().first |= bit_of(way);
    }
  }
  unsigned ever = 0;
  unsigned always = ~0U;
  for (unsigned pits = 0; pits < 1U << verdicts.size(); ++pits) {
    auto sum = sums.begin();
    while (sum != sums.end() && std::popcount(pits & sum->first) == sum->second) {
      ++sum;
    }
    ever |= sum == sums.end() ? pits : 0;
    always &= sum == sums.end() ? pits : ~0U;
  }
  for (auto& [at, verdict] : verdicts) {
    verdict = (always & bit_of(at)) != 0 ? Pit::proved : verdict;
    verdict = (ever & bit_of(at)) == 0 ? Pit::ruled_out : verdict;
  }
  return verdicts;
}

/// Goes over the drafts again and again, as the definition of counting has it.
Verdicts by_one_draft_at_a_time(const std::vector<Visited>& clues, const Knowledge& known) {
  Verdicts verdicts = nothing_proved(clues, known);
  for (Verdicts before; before != verdicts;) {
    before = verdicts;
    for (const Visited& place : clues) {
      const std::vector<Index> ways = ways_from(place, known);
      const auto verdict_of = [&](Index way) { return verdicts[way]; };
      const auto pits = std::ranges::count(ways, Pit::proved, verdict_of);
      const auto not_free = std::ssize(ways) - std::ranges::count(ways, Pit::ruled_out, verdict_of);
      for (const Index way : ways) {
        if (verdicts[way] == Pit::possible && (pits == place.draft || not_free == place.draft)) {
          verdicts[way] = pits == place.draft ? Pit::ruled_out : Pit::proved;
        }
      }
    }
  }
  return verdicts;
}

Pit by_the_definition(Skill skill, const std::vector<Index>& clues, Index at,
                      const Knowledge& known) {
  std::vector<Visited> places;
  places.reserve(clues.size());
  for (const Index clue : clues) {
    places.push_back(*known.find(clue));
  }
  return (skill == Skill::linking ? by_every_placement : by_one_draft_at_a_time)(places, known)[at];
}

/// Positions where following has run dry.
template <class Check>
void in_many_positions(std::uint64_t count, Check check) {
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Game game{generate({{6, 6, false, 22, 0, 1, 7, seed % 2 == 0}, seed})};
    const Knowledge& known = game.knowledge();
    while (game.status() == Status::playing) {
      const std::vector<Action> plain = treasure_kind.explore_next(known, {});
      if (plain.empty() && nothing_proved(known.visited(), known).size() <= most_places_tried) {
        check(known);
      }
      game.apply(plain.empty() ? treasure_kind.advise(known).action : plain.front());
    }
  }
}

}  // namespace

TEST_CASE("counting and linking prove just what their definitions do") {
  int only_by_linking = 0;
  in_many_positions(2000, [&](const Knowledge& known) {
    Deductions counted{known};
    counted.deduce_pits(Skill::counting);
    Deductions linked{known};
    linked.deduce_pits(Skill::linking);
    for (const auto& [at, verdict] : by_one_draft_at_a_time(known.visited(), known)) {
      CHECK(counted.pit_at(at) == verdict);
    }
    for (const auto& [at, verdict] : by_every_placement(known.visited(), known)) {
      CHECK(linked.pit_at(at) == verdict);
      only_by_linking += counted.pit_at(at) == verdict ? 0 : 1;
    }
  });
  CHECK(only_by_linking > 50);
}

TEST_CASE("a proof uses the lowest skill, and its clues suffice with none to spare") {
  std::set<Skill> skills_met;
  in_many_positions(600, [&](const Knowledge& known) {
    Deductions pits{known};
    pits.deduce_pits(Skill::linking);
    for (const auto& [at, counted] : by_one_draft_at_a_time(known.visited(), known)) {
      if (pits.pit_at(at) == Pit::possible) {
        continue;
      }
      const PitProof proof = pits.pit_proof(at);
      skills_met.insert(proof.skill);
      CHECK((proof.skill == Skill::linking) == (counted == Pit::possible));
      CHECK(by_the_definition(proof.skill, proof.clues, at, known) == pits.pit_at(at));
      for (const Index clue : proof.clues) {
        std::vector<Index> fewer = proof.clues;
        std::erase(fewer, clue);
        CHECK(by_the_definition(proof.skill, fewer, at, known) == Pit::possible);
      }
    }
  });
  CHECK(skills_met.size() == 3);
}

TEST_CASE("linking past its budget proves nothing more") {
  const std::vector<PitClue> clues{{0, 1, {10, 11}}, {1, 1, {10, 11, 12}}};
  for (const Work work : {Work{0}, Work{100}}) {
    WorkBudget budget{work};
    PitSolver solver{clues};
    solver.link(budget);
    CHECK(solver.verdict(12) == (work == 0 ? Pit::possible : Pit::ruled_out));
    CHECK(solver.verdict(10) == Pit::possible);
  }
}

}  // namespace dungeon::maze::deduction
