#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/hunt/clues.hpp"
#include "maze/layout.hpp"

// The player whom every hunt is made for. docs/hunt.md defines each step.
namespace dungeon::maze::hunt {

/// What thought has come to, once it gives something to do.
struct Progress {
  Facts facts;
  /// `counting` or `linking`.
  Skill skill = Skill::counting;
  /// Safe, and next to the ground.
  Places to_enter = {};
  /// Proved and within reach, if there is nothing to enter.
  Places to_slay = {};
};

/// Nothing if no skill up to `most` gets any further.
std::optional<Progress> think(const Board& known, const Facts& facts, Skill most);

struct HuntGrade {
  /// How many places following reaches from the start.
  int opening = 0;
  int steps = 0;
  int linking_steps = 0;
  int crooked_kills = 0;
  /// Whether the last step has a crooked kill.
  bool has_finale = false;

  bool operator==(const HuntGrade&) const = default;
};

/// Where to give up on a dungeon that can no longer be what is wanted.
struct GradingLimits {
  int opening = Places::limit;
  int linking_steps = Places::limit;
};

/// Nothing if the dungeon is no hunt that can be solved within the limits.
std::optional<HuntGrade> grade_hunt(const Layout& layout, const GradingLimits& limits = {});

struct Proof {
  /// Which of the goals it proves.
  std::size_t goal = 0;
  /// None if following is enough.
  std::vector<Deduction> deductions = {};
};

/// A proof from nothing but what is known, of whichever goal takes the fewest clues, and of the
/// first such. None of its clues can be left out. Nothing if `skill` proves no goal.
std::optional<Proof> simplest_proof(std::span<const Facts> goals, const Board& known, Skill skill);

}  // namespace dungeon::maze::hunt
