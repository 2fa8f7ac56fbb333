#pragma once

#include <optional>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/layout.hpp"
#include "work_budget.hpp"

// docs/fair-games.md defines grades and guess-free. A unit of work is a place looked at.
namespace dungeon::maze {

/// The grade of the pits, with the Otyughs ignored. Nothing if no skill up to `highest` meets the
/// goal, or if the budget runs out.
std::optional<Grade> grade_pits(const Layout& layout, Skill highest, WorkBudget& budget);

/// Whether the careful player always wins, at `skill` and at each above it. `skill` must be enough
/// to get past the pits.
Finding is_guess_free(const Layout& layout, Skill skill, WorkBudget& budget);

/// Both of those. The answer depends on nothing but the arguments.
Grading grade(const Layout& layout, WorkBudget& budget);
Grading grade(const Layout& layout);

}  // namespace dungeon::maze
