#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/hunt/clues.hpp"

namespace dungeon::maze::hunt {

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
