#include "maze/hunt/placements.hpp"

#include <span>

namespace dungeon::maze::hunt {
namespace {

bool can_be_completed(std::span<const Clue> clues, const Facts& so_far) {
  const std::optional<Facts> facts = count_all(clues, so_far);
  if (!facts) {
    return false;
  }
  // The clue with the fewest ways left fails soonest.
  const Clue* tightest = nullptr;
  for (const Clue& clue : clues) {
    const Places open = clue.open(*facts);
    const bool is_met = count(clue, *facts + clue.filling({}, open)).has_value();
    if (!is_met && (tightest == nullptr || open.size() < tightest->open(*facts).size())) {
      tightest = &clue;
    }
  }
  if (tightest == nullptr) {
    return true;
  }
  const Places next = Places::only(*tightest->open(*facts).begin());
  return can_be_completed(clues, *facts + tightest->filling(next, {})) ||
         can_be_completed(clues, *facts + tightest->filling({}, next));
}

}  // namespace

bool is_possible(const Facts& supposed, const Knowledge& known) {
  const Facts plain = follow(known);
  const Facts facts = plain + supposed;
  return !facts.is_contradictory() && can_be_completed(open_clues(known, plain), facts);
}

}  // namespace dungeon::maze::hunt
