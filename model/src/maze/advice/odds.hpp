#pragma once

#include <cstdint>
#include <map>

#include "maze/advice/placements.hpp"

namespace dungeon::maze::reasoning {

/// In thousandths. 0 and `certain` are proved, and all between are estimates.
using Chance = std::int64_t;
inline constexpr Chance certain = 1000;

/// How likely a living Otyugh is at each location beside or in the explored part, by weighing the
/// placements that fit the smells and the number of Otyughs left.
class Odds {
 public:
  Odds(const Knowledge& knowledge, const Puzzle& puzzle);

  Chance of_otyugh(Index at) const;

 private:
  std::map<Index, Chance> chances_;
};

}  // namespace dungeon::maze::reasoning
