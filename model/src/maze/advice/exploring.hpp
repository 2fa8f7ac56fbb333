#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/knowledge.hpp"

// Walking that takes no thought.
namespace dungeon::maze {

/// One pickup, or the walk to the nearest loot, new place or stale smell that is worth a visit.
/// Empty where thought begins. A new place must be next to one with no draft, and be cleared by a
/// shot or next to one with no strong smell. An end seen by daylight is never entered,
/// nor is a `shunned` place.
std::vector<Action> explore_next(const Knowledge& knowledge, std::span<const Place> shunned = {});

/// The shortest walk to `goal` through visited places that are safe. The goal itself may be any
/// place next to those, so the last step may be deadly. Empty if the player stands there.
std::optional<std::vector<Move>> route_to(const Knowledge& knowledge, Place goal);

}  // namespace dungeon::maze
