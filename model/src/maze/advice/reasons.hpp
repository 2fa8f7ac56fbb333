#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "maze/advice/routes.hpp"
#include "maze/deduction/deductions.hpp"

// Once an action is chosen, these say why it is good, and from which clues.
namespace dungeon::maze::deduction {

/// The first step of a walk whose last place is the point of it.
DungeonHint walk_hint(const Deductions& known, const Route& route, HintReason reason);

/// The first step of a safe walk into a new place.
DungeonHint entry_hint(const Deductions& known, const Route& route);

/// A shot at the place next door. Unless that is the end or an injured Otyugh's cave, the smells
/// must have been weighed.
DungeonHint shot_hint(const Deductions& known, Move direction);

/// A step next door that may be fatal. The smells must have been weighed.
DungeonHint gamble_hint(const Deductions& known, Move direction);

}  // namespace dungeon::maze::deduction
