#include "maze/hunt/advice.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "maze/hunt/aiming.hpp"
#include "maze/hunt/careful_hunter.hpp"
#include "maze/hunt/placements.hpp"
#include "maze/hunt/proofs.hpp"
#include "maze/hunt/walking.hpp"
#include "overloaded.hpp"

namespace dungeon::maze::hunt {
namespace {

/// The line that is easiest to see, by a side that is not guarded.
void take_aim(Index lair, const Knowledge& known, HuntStep& step) {
  step.guarded = known.guarded[lair];
  const Line line = std::ranges::min(lines_into(lair, known), {}, [&](const Line& one) {
    return std::tuple{one.side == step.guarded, one.turns, one.shot.distance};
  });
  step.aim = {known.board.grid().place(line.from), line.shot};
  step.side = line.side;
}

HuntStep next_step(const Knowledge& known) {
  using enum HuntStep::Kind;
  const Grid& grid = known.board.grid();
  if (const std::optional<Route> route = route_to(plainly_safe(known), known)) {
    return {explore, grid.place(route->goal)};
  }
  Progress progress = think(known, follow(known), Skill::linking).value();
  // To finish a kill takes no proof, and a hint that wandered off from it would puzzle.
  for (const Index lair : known.wounded) {
    if (is_within_reach(lair, known)) {
      progress = {.facts = {}, .to_slay = Places::only(lair)};
    }
  }
  const bool enters = !progress.to_enter.empty();
  const Places options = progress.to_enter | progress.to_slay;
  const std::vector<Index> places{options.begin(), Places::end()};
  std::vector<Facts> goals;
  goals.reserve(places.size());
  for (const Index at : places) {
    goals.push_back(enters ? Facts::safe_at(at) : Facts{.otyugh = Places::only(at)});
  }
  const Proof proof = simplest_proof(goals, known, progress.skill).value();
  HuntStep step{enters ? enter : shoot, grid.place(places[proof.goal]), proof.deductions};
  if (!enters) {
    take_aim(places[proof.goal], known, step);
  }
  return step;
}

std::vector<Place> clues_in(const std::vector<Deduction>& proof) {
  std::vector<Place> places;
  for (const Deduction& deduction : proof) {
    for (const HuntClue& clue : deduction.clues) {
      if (clue.place && std::ranges::count(places, *clue.place) == 0) {
        places.push_back(*clue.place);
      }
    }
  }
  return places;
}

/// The place that a step enters, or the cave that a shot lands in.
std::optional<Index> place_at_stake(const Knowledge& known, const Action& action) {
  const Maze& maze = known.board.maze();
  const auto is_open = [&](Move direction) {
    return direction <= all_moves.back() && maze.exits(known.position).has(direction);
  };
  using Found = std::optional<Index>;
  return std::visit(
      Overloaded{
          [&](Walk walk) {
            return is_open(walk.direction) ? maze.grid().neighbour(known.position, walk.direction)
                                           : Found{};
          },
          [&](Shoot shot) {
            return is_open(shot.direction) && shot.distance >= 1 && shot.distance <= longest_shot
                       ? maze.arrow_lands(known.position, shot.direction, shot.distance)
                       : Found{};
          },
          [](PickArrows) { return Found{}; },
          [](PickTreasure) { return Found{}; },
      },
      action);
}

/// What it takes for an action to meet the hazard at a place, and for it not to.
struct Stakes {
  Facts met;
  Facts avoided;
};

Stakes stakes_of(Hazard hazard, Index at) {
  const Places place = Places::only(at);
  switch (hazard) {
    case Hazard::pit: return {{.pit = place}, {.no_pit = place}};
    case Hazard::otyugh: return {{.otyugh = place}, {.no_otyugh = place}};
    case Hazard::miss: break;
  }
  return {{.no_otyugh = place}, {.otyugh = place}};
}

}  // namespace

DungeonHint advise(const Knowledge& known) {
  const HuntStep step = next_step(known);
  const bool shoots = step.kind == HuntStep::Kind::shoot;
  const Place goal = shoots ? step.aim.from : step.place;
  const std::vector<Move> moves =
      route_to(Places::only(known.board.grid().index(goal.row, goal.column)), known).value().moves;
  DungeonHint hint{.action = moves.empty() ? Action{step.aim.shot} : Walk{moves.front()},
                   .reason = HintReason::hunt_step,
                   .moves = moves.size() > (shoots ? 0U : 1U) ? static_cast<int>(moves.size()) : 0,
                   .place = step.place,
                   .clues = clues_in(step.proof),
                   .hunt = step};
  for (const Deduction& deduction : step.proof) {
    hint.pits.insert(hint.pits.end(), deduction.pits.begin(), deduction.pits.end());
  }
  if (!step.proof.empty()) {
    hint.stage = HintStage::clues;
  } else if (shoots) {
    hint.stage = HintStage::reasoning;
  }
  return hint;
}

bool is_gamble(const Knowledge& known, const Action& action) {
  const std::optional<Index> at = place_at_stake(known, action);
  const bool shoots = std::holds_alternative<Shoot>(action);
  if (!at || known.slain.has(*at)) {
    return at && shoots;
  }
  const auto may_meet = [&](Hazard hazard) {
    return is_possible(stakes_of(hazard, *at).met, known);
  };
  return shoots ? may_meet(Hazard::miss) : may_meet(Hazard::pit) || may_meet(Hazard::otyugh);
}

DeathReview review_loss(const Knowledge& known, const Action& action, Hazard hazard) {
  const Grid& grid = known.board.grid();
  const Index at = place_at_stake(known, action).value();
  const Stakes stakes = stakes_of(hazard, at);
  DeathReview review{.hazard = hazard,
                     .place = grid.place(at),
                     .foresight = DeathReview::Foresight::proved,
                     .instead = next_step(known)};
  if (known.slain.has(at)) {
    return review;
  }
  for (const Skill skill : {Skill::counting, Skill::linking}) {
    if (const auto proof = simplest_proof(std::array{stakes.met}, known, skill)) {
      review.proof = proof->deductions;
      review.clues = clues_in(review.proof);
      return review;
    }
  }
  if (is_possible(stakes.avoided, known)) {
    review.foresight = DeathReview::Foresight::needless_risk;
    review.clues = clues_in(review.instead->proof);
    return review;
  }
  const Places in_range =
      known.board.near(at) | (hazard == Hazard::pit ? Places{} : known.board.ring(at));
  review.clues = (in_range & known.ground).in(grid);
  return review;
}

}  // namespace dungeon::maze::hunt
