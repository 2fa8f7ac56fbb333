#pragma once

#include <span>

#include "maze/advice/routes.hpp"
#include "maze/deduction/deductions.hpp"

// The hints for a player who looks for the end or for treasure.
namespace dungeon::maze::deduction {

DungeonHint advise(const Knowledge& knowledge);

/// Which of the locations that bar the way is most worth an arrow. The answer does not depend on
/// where the player stands, so it stays the same while they walk there. `barred` is sorted.
Index best_target(const Deductions& known, std::span<const Index> barred);

// Once an action is chosen, these say why it is good, and from which clues.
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
