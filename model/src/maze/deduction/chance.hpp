#pragma once

#include <cstdint>

namespace dungeon::maze::deduction {

/// In thousandths. 0 and `certain` are proved, and all between are estimates.
using Chance = std::int64_t;
inline constexpr Chance certain = 1000;

}  // namespace dungeon::maze::deduction
