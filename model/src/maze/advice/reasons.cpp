#include <algorithm>

#include "maze/advice/advice.hpp"

namespace dungeon::maze::deduction {
namespace {

/// For a new place next door. It adds the clues to the hint.
HintReason why_no_otyugh(const Deductions& known, Index at, std::vector<Index>& clues) {
  const Knowledge& knowledge = known.knowledge();
  const Smell smell = knowledge.sight().smell;
  if (smell != Smell::strong) {
    clues.push_back(knowledge.position());
    return smell == Smell::none ? HintReason::no_smell : HintReason::faint_smell;
  }
  if (const Evidence shot = known.evidence(at);
      shot == Evidence::missed || shot == Evidence::killed) {
    return shot == Evidence::missed ? HintReason::arrow_missed : HintReason::arrow_killed;
  }
  if (const std::optional<Index> weak = known.too_weak_a_smell(at)) {
    clues.push_back(*weak);
    return HintReason::weak_smell_nearby;
  }
  clues = known.visited_near(at);
  return known.sides(at).is_surely_tunnel() ? HintReason::only_a_tunnel
                                            : HintReason::no_placement_fits;
}

HintReason why_shoot(const Deductions& known, Index at) {
  if (known.is_injured(at)) {
    return HintReason::finish_injured;
  }
  if (known.knowledge().sight().player.arrows() == 1 && !known.was_hit(at)) {
    return HintReason::last_arrow;
  }
  if (at == known.knowledge().end()) {
    return HintReason::attack_end;
  }
  if (known.chance_of_otyugh(at) < certain) {
    return HintReason::probe;
  }
  return known.may_be_the_end(at) ? HintReason::attack_possible_end : HintReason::attack_blocker;
}

HintReason what_is_risked(const Deductions& known, Index at) {
  if (!known.has_no_pit(at)) {
    return known.pit_at(at) == Pit::proved ? HintReason::hopeless_pit
                                           : HintReason::gamble_on_no_pit;
  }
  if (known.was_hit(at)) {
    return HintReason::gamble_on_injured;
  }
  return known.chance_of_otyugh(at) == certain ? HintReason::hopeless : HintReason::gamble_on_empty;
}

DungeonHint about_next_door(const Deductions& known, const Action& action, Index at,
                            HintReason reason) {
  const Grid grid = known.knowledge().grid();
  return {action, reason, false, 0, grid.place(at), grid.places(known.visited_near(at))};
}

}  // namespace

DungeonHint walk_hint(const Deductions& known, const Route& route, HintReason reason) {
  return {Walk{route.moves.front()}, reason, false, route.length(),
          known.knowledge().grid().place(route.last.at)};
}

DungeonHint entry_hint(const Deductions& known, const Route& route) {
  const Knowledge& knowledge = known.knowledge();
  const Index at = route.last.at;
  const bool has_pits = knowledge.settings().pits > 0;
  PitProof proof = has_pits ? known.pit_proof(at) : PitProof{};

  DungeonHint hint = walk_hint(known, route, HintReason::towards_unexplored);
  if (proof.skill != Skill::following) {
    hint.reason =
        proof.skill == Skill::counting ? HintReason::drafts_counted : HintReason::drafts_linked;
  } else if (route.length() == 1 && has_pits && knowledge.sight().smell != Smell::strong) {
    hint.reason = HintReason::no_draft;
  } else if (route.length() == 1) {
    std::vector<Index> smelt;
    hint.reason = why_no_otyugh(known, at, smelt);
    std::erase_if(proof.clues, [&](Index clue) { return std::ranges::count(smelt, clue) > 0; });
    proof.clues.insert(proof.clues.end(), smelt.begin(), smelt.end());
  } else if (const std::optional<Index> weak = known.too_weak_a_smell(at);
             weak && proof.clues.empty()) {
    proof.clues.push_back(*weak);
  }
  hint.moves = route.length() == 1 ? 0 : route.length();
  hint.clues = knowledge.grid().places(proof.clues);
  hint.pits = knowledge.grid().places(proof.pits);
  return hint;
}

DungeonHint shot_hint(const Deductions& known, Move direction) {
  const Index at = known.next_door(direction);
  return about_next_door(known, Shoot{direction, 1}, at, why_shoot(known, at));
}

DungeonHint gamble_hint(const Deductions& known, Move direction) {
  const Index at = known.next_door(direction);
  DungeonHint hint = about_next_door(known, Walk{direction}, at, what_is_risked(known, at));
  hint.risky = true;
  return hint;
}

}  // namespace dungeon::maze::deduction
