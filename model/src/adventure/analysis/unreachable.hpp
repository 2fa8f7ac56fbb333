#pragma once

#include <optional>
#include <vector>

#include "adventure/analysis/rulebook.hpp"
#include "dungeon/model/adventure/check.hpp"

// What the relaxation shows of a world. It takes about linear time.
namespace dungeon::adventure::analysis {

/// The finding with the path, line and column of a place.
WorldFinding placed(WorldFinding finding, const SourcePlace& place, const Definition& world);

/// Of rooms, items, exits, cases and points. What lies in a room that cannot be reached is left
/// out, since the room is the thing to mend.
std::vector<WorldFinding> find_unreachable_parts(const State& opening, const Rulebook& book);

/// Nothing if a win may be in reach, or if the loader has warned that nothing leads to the ending.
std::optional<WorldFinding> find_plain_obstacle(const State& opening, const Rulebook& book);

}  // namespace dungeon::adventure::analysis
