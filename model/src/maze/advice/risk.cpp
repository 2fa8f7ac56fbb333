#include "maze/advice/advice.hpp"

namespace dungeon::maze {
namespace {

/// The clues that prove the hazard to be there, if any do.
std::optional<std::vector<Index>> proof_of(Hazard hazard, Index at, deduction::Deductions& known) {
  if (hazard == Hazard::pit) {
    known.deduce_pits(Skill::linking);
    return known.pit_at(at) == deduction::Pit::proved ? std::optional{known.pit_proof(at).clues}
                                                      : std::nullopt;
  }
  if (at == known.knowledge().end() && known.is_occupied(at)) {
    return std::vector{known.knowledge().position()};
  }
  known.weigh_smells();
  return known.chance_of_otyugh(at) == deduction::certain ? std::optional{known.visited_near(at)}
                                                          : std::nullopt;
}

}  // namespace

bool is_gamble(const Knowledge& knowledge, const Action& action) {
  const auto* walk = std::get_if<Walk>(&action);
  const Sight& sight = knowledge.sight();
  if (walk == nullptr || !knowledge.has_exit(walk->direction) ||
      (sight.smell != Smell::strong && sight.here.draft() == 0)) {
    return false;
  }
  const deduction::Deductions known{knowledge};
  const Index at = known.next_door(walk->direction);
  return (!known.has_no_pit(at) && known.may_hold(at, Hazard::pit) != Finding::no) ||
         (!known.has_no_otyugh(at) && known.may_hold(at, Hazard::otyugh) != Finding::no);
}

DeathReview review_death(const Knowledge& knowledge, const Action& step, Hazard hazard) {
  using enum DeathReview::Foresight;
  const Grid grid = knowledge.grid();
  deduction::Deductions known{knowledge};
  const Index at = known.next_door(std::get<Walk>(step).direction);
  if (const auto clues = proof_of(hazard, at, known)) {
    return {hazard, grid.place(at), proved, grid.places(*clues)};
  }
  std::vector<Index> warnings;
  for (const Move way : known.seen_exits(at)) {
    if (const Index next = grid.neighbour(at, way); knowledge.find(next) != nullptr) {
      warnings.push_back(next);
    }
  }
  const DungeonHint instead = advise(knowledge);
  const bool had_a_safe_way = !instead.risky && instead.reason != HintReason::towards_gamble;
  return {hazard, grid.place(at), had_a_safe_way ? needless_risk : forced_risk,
          grid.places(warnings)};
}

}  // namespace dungeon::maze
