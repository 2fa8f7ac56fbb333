#include <algorithm>
#include <map>

#include "maze/advice/advice.hpp"
#include "maze/advice/exploring.hpp"
#include "maze/advice/risk.hpp"
#include "maze/dealing/puzzles.hpp"
#include "maze/deduction/certainties.hpp"
#include "maze/judging/grading.hpp"
#include "maze/judging/judgement.hpp"
#include "maze/kind.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

/// By index, which is row by row.
std::map<Index, MapPlace> places_in(const Knowledge& known) {
  const deduction::Chart chart{known};
  const deduction::Certainties certain{chart};
  std::map<Index, MapPlace> places;
  for (const Visited& visited : known.visited()) {
    const bool has_otyugh = certain.evidence(visited.location) == deduction::Evidence::injured;
    places[visited.location] = {.visited = true,
                                .exits = visited.exits,
                                .is_start = &visited == known.visited().data(),
                                .draft = visited.draft,
                                .smell = visited.smell,
                                .smell_is_stale = certain.is_stale(visited),
                                .daylight = visited.daylight,
                                .arrows = visited.arrows,
                                .has_treasure = visited.has_treasure,
                                .has_otyugh = has_otyugh};
    for (const Move direction : visited.exits) {
      places[known.grid().neighbour(visited.location, direction)].exits.open(opposite(direction));
    }
  }
  if (const std::optional<Index> end = known.end()) {
    places[*end].is_end = true;
  }
  return places;
}

class TreasureKind final : public Kind {
 public:
  Settings settings_of(Level level) const override { return maze::settings_of(level); }
  Deal deal(const PuzzleName& name) const override { return deal_puzzle(name); }

  GoalProgress goal(const Game& game) const override {
    const int parts = game.engine().layout().treasures_to_fetch() + 1;
    const int left = game.knowledge().treasures_left();
    return {game.status() == Status::won && left == 0 ? parts : parts - left - 1, parts};
  }

  DungeonHint advise(const Game& game) const override { return maze::advise(game.knowledge()); }

  bool is_gamble(const Game& game, const Action& action) const override {
    const auto* walk = std::get_if<Walk>(&action);
    return walk != nullptr && maze::is_gamble(game.knowledge(), walk->direction);
  }

  DeathReview review(const Game& before, const Action& action, Hazard hazard) const override {
    return review_death(before.knowledge(), std::get<Walk>(action).direction, hazard);
  }

  std::vector<Action> explore_next(const Game& game,
                                   std::span<const Place> shunned) const override {
    return maze::explore_next(game.knowledge(), shunned);
  }

  std::optional<std::vector<Move>> route_to(const Game& game, Place goal) const override {
    return maze::route_to(game.knowledge(), goal);
  }

  std::vector<MapPlace> places_known(const Game& game) const override {
    std::vector<MapPlace> places;
    for (const auto& [at, place] : places_in(game.knowledge())) {
      places.emplace_back(place).place = game.knowledge().grid().place(at);
    }
    if (game.status() == Status::won) {
      const Place here = game.knowledge().grid().place(game.knowledge().position());
      std::ranges::find(places, here, &MapPlace::place)->is_end = true;
    }
    return places;
  }

  DungeonSolution solve(const SharedLayout& layout) const override { return maze::solve(*layout); }
  std::optional<std::size_t> par(const SharedLayout& layout) const override {
    return par_of(*layout);
  }
  Judgement judge(const SharedLayout& layout) const override { return maze::judge(layout); }
  Grading grade(const SharedLayout& layout) const override { return maze::grade(*layout); }
};

}  // namespace

const Kind& treasure_kind() {
  static const TreasureKind kind;
  return kind;
}

}  // namespace dungeon::maze
