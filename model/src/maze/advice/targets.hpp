#pragma once

#include <optional>
#include <span>

#include "maze/deduction/odds.hpp"

namespace dungeon::maze::deduction {

/// Which of the locations that bar the way is most worth an arrow. The answer does not depend on
/// where the player stands, so it stays the same while they walk there. `barred` is sorted.
Index best_target(const Chart& chart, const Certainties& certainties, const Odds& odds,
                  std::span<const Index> barred);

}  // namespace dungeon::maze::deduction
