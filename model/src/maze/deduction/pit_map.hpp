#pragma once

#include <optional>
#include <vector>

#include "maze/deduction/chart.hpp"
#include "maze/deduction/pit_solver.hpp"

namespace dungeon::maze::deduction {

/// The drafts that still have a way to tell of.
std::vector<PitClue> pit_clues(const Chart& chart);

/// Why a place is, or is not, a pit.
struct PitProof {
  /// The lowest that proves it.
  Skill skill = Skill::following;
  /// Where the drafts were felt, the nearest first. They suffice, and none can be left out.
  std::vector<Index> clues;
  /// The pits that those drafts prove.
  std::vector<Index> pits;
};

/// What one skill proves of the pits next to the places that the player has visited.
class PitMap {
 public:
  PitMap(const Chart& chart, Skill skill);

  Pit verdict(Index at) const;
  const std::vector<PitClue>& clues() const { return clues_; }
  /// For an unvisited place whose verdict is not `possible`.
  PitProof proof(Index at) const;

 private:
  /// A neighbour with no draft, or for the end one with daylight.
  std::optional<Index> followed_from(Index at) const;
  std::vector<PitClue> clues_linked_to(Index at) const;

  const Chart* chart_;
  /// Empty for following, which looks only next door and so stays quick in a huge dungeon.
  std::vector<PitClue> clues_;
  PitSolver solver_;
};

}  // namespace dungeon::maze::deduction
