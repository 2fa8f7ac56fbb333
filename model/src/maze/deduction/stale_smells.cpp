#include "maze/deduction/stale_smells.hpp"

#include "maze/deduction/certainties.hpp"

namespace dungeon::maze {

std::vector<bool> stale_smells(const Knowledge& knowledge) {
  const deduction::Chart chart{knowledge};
  const deduction::Certainties certainties{chart};
  std::vector<bool> stale;
  for (const Visited& place : knowledge.visited()) {
    stale.push_back(certainties.is_stale(place));
  }
  return stale;
}

}  // namespace dungeon::maze
