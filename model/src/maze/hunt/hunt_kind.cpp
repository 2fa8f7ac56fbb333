// The hunt's levels, and what is told to a hunter. Advice reasons afresh each time from what is
// known, and counts on the hunt being solvable.

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "maze/advice/routes.hpp"
#include "maze/game.hpp"
#include "maze/hunt/careful_hunter.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze::hunt {
namespace {

struct HuntLevel {
  Settings settings;
  int least_steps;
  int least_linking_steps;
  int most_linking_steps;
  int least_crooked_kills;
};

/// In the order of `all_levels`.
constexpr std::array<HuntLevel, all_levels.size()> hunt_levels{{
    {{5, 5, false, 8, 0, 3, 3}, 4, 0, 0, 1},
    {{6, 6, false, 14, 0, 4, 5}, 6, 0, 0, 2},
    {{7, 7, false, 20, 0, 6, 6}, 7, 1, 1, 2},
    {{7, 7, false, 24, 0, 8, 6}, 8, 2, Places::limit, 1},
}};

const HuntLevel& rule_of(Level level) { return hunt_levels.at(static_cast<std::size_t>(level)); }

bool has_grade_of(Level level, const Layout& layout) {
  const HuntLevel& rule = rule_of(level);
  const auto grade = grade_hunt(layout, {.opening = rule.settings.rows * rule.settings.columns / 3,
                                         .linking_steps = rule.most_linking_steps});
  return grade && grade->has_finale && grade->steps >= rule.least_steps &&
         grade->linking_steps >= rule.least_linking_steps &&
         grade->crooked_kills >= rule.least_crooked_kills;
}

GoalProgress hits_made(const Knowledge& seen) {
  const Board known{seen};
  return {known.wounded.size() + (hits_to_kill * seen.kills()), hits_to_kill * known.otyughs};
}

void show_fights(const Knowledge& seen, std::span<MapPlace> places) {
  const Board known{seen};
  for (Index at = 0; at < places.size(); ++at) {
    places[at].has_otyugh = known.wounded.has(at);
    places[at].guarded = known.guarded[at];
    places[at].slain = known.slain.has(at);
  }
}

/// To the nearest place that following proves safe.
std::optional<Route> way_on(const Knowledge& seen, const Board& known,
                            std::span<const Place> shunned) {
  const Places goals = known.frontier() & safe_places(known, follow(known));
  return nearest(seen, [&](Arrival next) {
    const bool is_goal =
        goals.has(next.at) && std::ranges::count(shunned, known.grid().place(next.at)) == 0;
    return is_goal ? PlaceRole::goal : PlaceRole::pass;
  });
}

/// The line that is easiest to see, by a side that is not guarded.
void take_aim(Index lair, const Board& known, HuntStep& step) {
  step.guarded = known.guarded[lair];
  const Line line = std::ranges::min(known.lines_into(lair), {}, [&](const Line& one) {
    return std::tuple{one.side == step.guarded, one.turns, one.shot.distance};
  });
  step.aim = {known.grid().place(line.from), line.shot};
  step.side = line.side;
}

/// The careful hunter's. Of several, the one whose proof has the fewest clues.
HuntStep next_step(const Knowledge& seen, const Board& known) {
  using enum HuntStep::Kind;
  const Grid& grid = known.grid();
  if (const std::optional<Route> route = way_on(seen, known, {})) {
    return {explore, grid.place(route->last.at)};
  }
  Progress progress = think(known, follow(known), Skill::linking).value();
  // To finish a kill takes no proof, and a hint that wandered off from it would puzzle.
  for (const Index lair : known.wounded) {
    if (known.is_within_reach(lair)) {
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

/// The new place that a step enters, or the cave that a shot lands in.
std::optional<Index> place_at_stake(const Knowledge& seen, const Action& action) {
  if (const auto* walk = std::get_if<Walk>(&action);
      walk != nullptr && seen.has_exit(walk->direction)) {
    const Index at = seen.next_door(walk->direction);
    return seen.find(at) == nullptr ? std::optional{at} : std::nullopt;
  }
  const auto* shot = std::get_if<Shoot>(&action);
  const auto landing =
      shot != nullptr && seen.can_aim(*shot)
          ? landing_of(*seen.given_map(), seen.position(), shot->direction, shot->distance)
          : std::nullopt;
  return landing ? std::optional{landing->cave} : std::nullopt;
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

DungeonHint hint_for(const Knowledge& seen) {
  const HuntStep step = next_step(seen, Board{seen});
  const bool shoots = step.kind == HuntStep::Kind::shoot;
  const std::vector<Move> moves = route_to(seen, shoots ? step.aim.from : step.place).value();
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

/// The answer is exact. What would be refused is no gamble.
bool may_lose(const Knowledge& seen, const Action& action) {
  const std::optional<Index> at = place_at_stake(seen, action);
  if (!at) {
    return false;
  }
  const Board known{seen};
  const bool shoots = std::holds_alternative<Shoot>(action);
  if (known.slain.has(*at)) {
    return shoots;
  }
  const auto may_meet = [&](Hazard hazard) {
    return is_possible(stakes_of(hazard, *at).met, known);
  };
  return shoots ? may_meet(Hazard::miss) : may_meet(Hazard::pit) || may_meet(Hazard::otyugh);
}

DeathReview review_loss(const Knowledge& seen, const Action& action, Hazard hazard) {
  const Board known{seen};
  const Grid& grid = known.grid();
  const Index at = place_at_stake(seen, action).value();
  const Stakes stakes = stakes_of(hazard, at);
  DeathReview review{.hazard = hazard,
                     .place = grid.place(at),
                     .foresight = DeathReview::Foresight::proved,
                     .instead = next_step(seen, known)};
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
  const Places in_range = known.near(at) | (hazard == Hazard::pit ? Places{} : known.ring(at));
  review.clues = (in_range & known.ground).in(grid);
  return review;
}

std::vector<Action> hinted_win(const SharedLayout& layout) {
  std::vector<Action> actions;
  for (Game game{layout}; game.status() == Status::playing; game.apply(actions.back())) {
    actions.push_back(hint_for(game.knowledge()).action);
  }
  return actions;
}

Grading grading_of(const Layout& layout) {
  const std::optional<HuntGrade> grade = grade_hunt(layout);
  if (!grade) {
    return {Finding::no};
  }
  return {Finding::yes, Grade{grade->linking_steps > 0 ? Skill::linking : Skill::counting,
                              grade->steps, grade->linking_steps}};
}

}  // namespace
}  // namespace dungeon::maze::hunt

constexpr dungeon::maze::Kind dungeon::maze::hunt_kind{
    .settings_of = [](Level level) { return hunt::rule_of(level).settings; },
    .has_grade_of = hunt::has_grade_of,
    .goal = hunt::hits_made,
    .show_fights = hunt::show_fights,
    .advise = hunt::hint_for,
    .explore_next =
        [](const Knowledge& seen, std::span<const Place> shunned) {
          return walks_of(hunt::way_on(seen, hunt::Board{seen}, shunned));
        },
    .is_gamble = hunt::may_lose,
    .review = hunt::review_loss,
    .solve =
        [](const SharedLayout& layout) {
          return DungeonSolution{SureWin{hunt::hinted_win(layout)}};
        },
    // Walking is free in a hunt, and every win takes the same number of shots.
    .par = [](const Layout& /*layout*/) { return std::optional<int>{}; },
    .judge =
        [](const SharedLayout& layout) {
          return Judgement{
              0, Finding::yes, Finding::yes, {}, static_cast<int>(hunt::hinted_win(layout).size())};
        },
    .grade = hunt::grading_of,
};
