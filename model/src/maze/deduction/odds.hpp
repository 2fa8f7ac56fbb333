#pragma once

#include <map>

#include "maze/deduction/chance.hpp"
#include "maze/deduction/placements.hpp"

namespace dungeon::maze::deduction {

/// How likely a living Otyugh is at each location beside or in the explored part, by weighing the
/// placements that fit the smells and the number of Otyughs left.
class Odds {
 public:
  Odds(const Knowledge& knowledge, const SmellProblem& problem);

  Chance of_otyugh(Index at) const;

 private:
  std::map<Index, Chance> chances_;
};

}  // namespace dungeon::maze::deduction
