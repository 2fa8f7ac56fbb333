#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "maze/hunt/knowledge.hpp"

// Each of these reasons afresh from what is known. The hunt must be solvable, and still going on.
namespace dungeon::maze::hunt {

/// The careful hunter's next step. Of several, the one whose proof has the fewest clues.
DungeonHint advise(const Knowledge& known);

/// Whether some placement that agrees with all that is known makes the step deadly, or the shot a
/// miss. What would be refused is no gamble.
bool is_gamble(const Knowledge& known, const Action& action);

/// For an action that lost the hunt, from what was known before it.
DeathReview review_loss(const Knowledge& known, const Action& action, Hazard hazard);

}  // namespace dungeon::maze::hunt
