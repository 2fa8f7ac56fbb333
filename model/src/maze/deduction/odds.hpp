#pragma once

#include <cstdint>

#include "maze/deduction/pit_map.hpp"
#include "maze/deduction/placements.hpp"
#include "maze/location_map.hpp"

namespace dungeon::maze::deduction {

/// In thousandths. 0 and `certain` are proved, and all between are estimates.
using Chance = std::int64_t;
inline constexpr Chance certain = 1000;

/// By the draft that makes it likeliest.
Chance chance_of_pit(const PitMap& pits, Index at);

/// How likely a living Otyugh is at each location beside or in the explored part, by weighing the
/// placements that fit the smells and the number of Otyughs left.
class Odds {
 public:
  Odds(const Knowledge& knowledge, const SmellProblem& problem);

  Chance of_otyugh(Index at) const { return chances_.get(at); }

 private:
  LocationMap<Chance> chances_;
};

}  // namespace dungeon::maze::deduction
