#pragma once

#include <optional>
#include <vector>

#include "dungeon/model/maze/hint.hpp"
#include "maze/deduction/pit_solver.hpp"
#include "maze/deduction/smells.hpp"

namespace dungeon::maze::deduction {

/// Why a place is, or is not, a pit.
struct PitProof {
  /// The lowest that proves it.
  Skill skill = Skill::following;
  /// Where the drafts were felt, the nearest first. They suffice, and none can be left out.
  std::vector<Index> clues;
  /// The pits that those drafts prove.
  std::vector<Index> pits;
};

/// All that has been worked out from what the player knows. It starts with what single clues show,
/// and goes deeper only when asked, since most steps need no more.
class Deductions : public Certainties {
 public:
  using Certainties::Certainties;

  /// `skill` is counting or linking.
  void deduce_pits(Skill skill);
  void weigh_smells();

  Pit pit_at(Index at) const;
  bool has_no_pit(Index at) const { return pit_at(at) == Pit::ruled_out; }
  bool has_no_otyugh(Index at) const { return odds_ ? chance_of_otyugh(at) == 0 : is_safe(at); }
  /// Whether that takes no thought.
  bool may_walk_into(Index at) const { return is_plainly_safe(at) && has_no_pit(at); }
  /// For an unvisited place where a pit is proved or ruled out.
  PitProof pit_proof(Index at) const;
  /// By the draft that makes it likeliest.
  Chance chance_of_pit(Index at) const;
  // These two need `weigh_smells` first.
  const SmellProblem& smells() const { return smells_; }
  Chance chance_of_otyugh(Index at) const { return odds_->get(at); }

  /// Whether a kill may have ended the strong smell that bars a way on from this place.
  bool may_have_opened(const Visited& place) const;
  /// Whether some placement of pits and Otyughs puts this hazard at a place, and agrees with the
  /// drafts and the smells together: an Otyugh's cave is never a pit. No total is used.
  /// Only `no` is a proof. It may miss one that a single clue gives.
  Finding may_hold(Index at, Hazard hazard) const;

 private:
  /// The drafts that still have a way to tell of.
  std::vector<PitClue> pit_clues() const;
  /// A neighbour with no draft, or for the end one with daylight.
  std::optional<Index> followed_from(Index at) const;

  /// Empty for following, which looks only next door and so stays quick in a huge dungeon.
  std::vector<PitClue> clues_;
  PitSolver solver_;
  SmellProblem smells_;
  std::optional<LocationMap<Chance>> odds_;
};

}  // namespace dungeon::maze::deduction
