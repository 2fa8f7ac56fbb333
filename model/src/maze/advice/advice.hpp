#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dungeon/model/maze/hint.hpp"
#include "maze/deduction/deductions.hpp"

// What is told to a player who looks for the end or for treasure. maze/kind.hpp has the contracts.
namespace dungeon::maze {

DungeonHint advise(const Knowledge& knowledge);

/// One pickup, or the walk to the nearest loot, new place or stale smell that is worth a visit.
/// Empty where thought begins. A new place must be next to one with no draft, and be cleared by a
/// shot or next to one with no strong smell. An end seen by daylight is never entered,
/// nor is a `shunned` place.
std::vector<Action> explore_next(const Knowledge& knowledge, std::span<const Place> shunned = {});

/// The shortest walk to `goal` through visited places that are safe. The goal itself may be any
/// place next to those, so the last step may be deadly. Empty if the player stands there.
std::optional<std::vector<Move>> route_to(const Knowledge& knowledge, Place goal);

/// The totals of pits and Otyughs are not used. It is false only at a wall, for a step that is
/// proved safe, or for what is no step.
bool is_gamble(const Knowledge& knowledge, const Action& action);
DeathReview review_death(const Knowledge& knowledge, const Action& step, Hazard hazard);

/// Which of the locations that bar the way is most worth an arrow. The answer does not depend on
/// where the player stands, so it stays the same while they walk there. `barred` is sorted.
Index best_target(const deduction::Deductions& known, std::span<const Index> barred);

}  // namespace dungeon::maze
