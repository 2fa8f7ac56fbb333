#include "maze/advice/risk.hpp"

#include "maze/advice/advice.hpp"
#include "maze/deduction/deductions.hpp"
#include "maze/deduction/hazard_search.hpp"

namespace dungeon::maze {
namespace {

/// The clues that prove the hazard to be there, if any do.
std::optional<std::vector<Index>> proof_of(Hazard hazard, Index at, deduction::Deductions& known) {
  if (hazard == Hazard::pit) {
    known.deduce_pits(Skill::linking);
    return known.pits().verdict(at) == deduction::Pit::proved
               ? std::optional{known.pits().proof(at).clues}
               : std::nullopt;
  }
  if (at == known.knowledge().end() && known.certainties().is_occupied(at)) {
    return std::vector{known.knowledge().position()};
  }
  known.weigh_smells();
  return known.odds().of_otyugh(at) == deduction::certain
             ? std::optional{known.chart().visited_near(at)}
             : std::nullopt;
}

bool had_something_safe_to_do(const Knowledge& knowledge) {
  const DungeonHint hint = advise(knowledge);
  return !hint.risky && hint.reason != HintReason::towards_gamble;
}

}  // namespace

bool is_gamble(const Knowledge& knowledge, Move direction) {
  const Sight& sight = knowledge.sight();
  if (!knowledge.has_exit(direction) || (sight.smell != Smell::strong && sight.here.draft() == 0)) {
    return false;
  }
  const deduction::Deductions known{knowledge};
  const Index at = known.chart().next_door(direction);
  return (!known.has_no_pit(at) && may_hold(known, at, Hazard::pit) != Finding::no) ||
         (!known.has_no_otyugh(at) && may_hold(known, at, Hazard::otyugh) != Finding::no);
}

DeathReview review_death(const Knowledge& knowledge, Move direction, Hazard hazard) {
  using enum DeathReview::Foresight;
  const Grid grid = knowledge.grid();
  deduction::Deductions known{knowledge};
  const Index at = known.chart().next_door(direction);
  if (const auto clues = proof_of(hazard, at, known)) {
    return {hazard, grid.place(at), proved, grid.places(*clues)};
  }
  std::vector<Index> warnings;
  for (const Move way : known.chart().seen_exits(at)) {
    if (const Index next = grid.neighbour(at, way); knowledge.find(next) != nullptr) {
      warnings.push_back(next);
    }
  }
  return {hazard, grid.place(at), had_something_safe_to_do(knowledge) ? needless_risk : forced_risk,
          grid.places(warnings)};
}

}  // namespace dungeon::maze
