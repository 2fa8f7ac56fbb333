#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "maze/deduction/deductions.hpp"

namespace dungeon::maze::deduction {

/// Whether a placement of pits and Otyughs is found that puts this hazard at a place, and agrees
/// with the drafts and the smells together: an Otyugh's cave is never a pit. No total is used.
/// The search has a budget, and past it finds none.
bool may_hold(const Deductions& known, Index at, Hazard hazard);

}  // namespace dungeon::maze::deduction
