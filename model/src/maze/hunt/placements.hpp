#pragma once

#include "maze/hunt/clues.hpp"

namespace dungeon::maze::hunt {

/// Whether some placement of the dangers agrees with all that is known, and with `supposed`. It
/// may have any number of pits. The answer is exact.
bool is_possible(const Facts& supposed, const Knowledge& known);

}  // namespace dungeon::maze::hunt
