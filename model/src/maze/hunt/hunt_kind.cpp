#include <variant>

#include "maze/hunt/advice.hpp"
#include "maze/hunt/careful_hunter.hpp"
#include "maze/hunt/levels.hpp"
#include "maze/hunt/walking.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze::hunt {
namespace {

Places only(Place place, const Knowledge& known) {
  return Places::only(known.board.grid().index(place.row, place.column));
}

std::vector<Action> hinted_win(const SharedLayout& layout) {
  std::vector<Action> actions;
  for (Game game{layout}; game.status() == Status::playing; game.apply(actions.back())) {
    actions.push_back(advise(knowledge_in(game)).action);
  }
  return actions;
}

class HuntKind final : public Kind {
 public:
  Settings settings_of(Level level) const override { return hunt::settings_of(level); }
  Deal deal(const PuzzleName& name) const override { return deal_hunt(name); }

  GoalProgress goal(const Game& game) const override {
    return {static_cast<int>(game.engine().first_wounds().size()) + game.knowledge().kills(),
            hits_to_kill * game.knowledge().settings().otyughs()};
  }

  DungeonHint advise(const Game& game) const override { return hunt::advise(knowledge_in(game)); }

  bool is_gamble(const Game& game, const Action& action) const override {
    // Most steps only cross the ground.
    const auto* walk = std::get_if<Walk>(&action);
    const maze::Knowledge& seen = game.knowledge();
    if (walk != nullptr && seen.has_exit(walk->direction) &&
        seen.find(seen.grid().neighbour(seen.position(), walk->direction)) != nullptr) {
      return false;
    }
    return hunt::is_gamble(knowledge_in(game), action);
  }

  DeathReview review(const Game& before, const Action& action, Hazard hazard) const override {
    return review_loss(knowledge_in(before), action, hazard);
  }

  std::vector<Action> explore_next(const Game& game,
                                   std::span<const Place> shunned) const override {
    const Knowledge known = knowledge_in(game);
    Places goals = plainly_safe(known);
    for (const Place place : shunned) {
      goals -= only(place, known);
    }
    std::vector<Action> walk;
    if (const std::optional<Route> route = hunt::route_to(goals, known)) {
      for (const Move direction : route->moves) {
        walk.emplace_back(Walk{direction});
      }
    }
    return walk;
  }

  std::optional<std::vector<Move>> route_to(const Game& game, Place goal) const override {
    const Knowledge known = knowledge_in(game);
    const std::optional<Route> route = hunt::route_to(only(goal, known), known);
    return route ? std::optional{route->moves} : std::nullopt;
  }

  std::vector<MapPlace> places_known(const Game& game) const override {
    const Knowledge known = knowledge_in(game);
    std::vector<MapPlace> places;
    for (const Index at : known.board.all()) {
      places.push_back({.place = known.board.grid().place(at),
                        .visited = known.ground.has(at),
                        .exits = known.board.maze().exits(at),
                        .is_start = at == game.knowledge().visited().front().location,
                        .draft = known.drafts[at],
                        .smell = known.smells[at],
                        .has_otyugh = known.wounded.has(at),
                        .guarded = known.guarded[at],
                        .slain = known.slain.has(at)});
    }
    return places;
  }

  DungeonSolution solve(const SharedLayout& layout) const override {
    return SureWin{hinted_win(layout)};
  }

  /// Walking is free in a hunt, and every win takes the same number of shots.
  std::optional<std::size_t> par(const SharedLayout& /*layout*/) const override { return {}; }

  Judgement judge(const SharedLayout& layout) const override {
    return {.winnable = Finding::yes,
            .fair = Finding::yes,
            .par = {},
            .hinted_actions = static_cast<int>(hinted_win(layout).size())};
  }

  Grading grade(const SharedLayout& layout) const override {
    const std::optional<HuntGrade> grade = grade_hunt(*layout);
    if (!grade) {
      return {Finding::no};
    }
    return {Finding::yes, Grade{grade->linking_steps > 0 ? Skill::linking : Skill::counting,
                                grade->steps, grade->linking_steps}};
  }
};

}  // namespace
}  // namespace dungeon::maze::hunt

const dungeon::maze::Kind& dungeon::maze::hunt_kind() {
  static const hunt::HuntKind kind;
  return kind;
}
