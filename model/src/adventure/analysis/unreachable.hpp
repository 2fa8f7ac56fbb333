#pragma once

#include <optional>
#include <vector>

#include "adventure/analysis/rulebook.hpp"

// Warnings of what the relaxation proves can never happen. They take about linear time.
namespace dungeon::adventure::analysis {

/// Of rooms, items, exits, cases and points. What lies in a room that cannot be reached is left
/// out, since the room is the thing to mend.
std::vector<Diagnostic> warn_of_unreachable_parts(const State& opening, const Rulebook& book);

/// Nothing if a win may be in reach, or if the loader has warned that nothing leads to the ending.
std::optional<Diagnostic> warn_of_no_win(const State& opening, const Rulebook& book);

}  // namespace dungeon::adventure::analysis
