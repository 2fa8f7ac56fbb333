#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "maze/deduction/deductions.hpp"

namespace dungeon::maze::deduction {

/// Whether some placement of pits and Otyughs puts this hazard at a place, and agrees with the
/// drafts and the smells together: an Otyugh's cave is never a pit. No total is used.
/// Only `no` is a proof. It may miss one that a single clue gives, which `known` has.
Finding may_hold(const Deductions& known, Index at, Hazard hazard);

}  // namespace dungeon::maze::deduction
