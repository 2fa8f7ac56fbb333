#include "maze/deduction/deductions.hpp"

namespace dungeon::maze::deduction {

void Deductions::weigh_smells() {
  smells_ = smell_problem(chart_, certainties_);
  odds_.emplace(knowledge(), smells_);
}

bool Deductions::may_have_opened(const Visited& place) const {
  if (place.smell != Smell::strong || !certainties_.is_stale(place)) {
    return false;
  }
  for (const Move direction : place.exits) {
    const Index next = chart_.neighbour(place.location, direction);
    if (has_no_pit(next) && !certainties_.is_plainly_safe(next)) {
      return true;
    }
  }
  return false;
}

}  // namespace dungeon::maze::deduction
