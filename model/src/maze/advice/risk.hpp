#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "maze/knowledge.hpp"

// Both of these judge a step by what was known before it.
namespace dungeon::maze {

/// Whether some placement of pits and Otyughs that agrees with the clues may put one that way.
/// Their totals are not used. It is false only at a wall, or for a step that is proved safe.
bool is_gamble(const Knowledge& knowledge, Move direction);

/// For a step that way that met a hazard.
DeathReview review_death(const Knowledge& knowledge, Move direction, Hazard hazard);

}  // namespace dungeon::maze
