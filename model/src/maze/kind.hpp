#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/judgement.hpp"
#include "dungeon/model/maze/puzzle_result.hpp"
#include "dungeon/model/maze/solution.hpp"
#include "maze/game.hpp"

namespace dungeon::maze {

/// All that differs between the kinds of puzzle, but for the rules, which the layout's goal sets.
/// A session does the rest once: marks, undo, stars, saves and records.
class Kind {
 public:
  virtual ~Kind() = default;

  virtual Settings settings_of(Level level) const = 0;
  virtual Deal deal(const PuzzleName& name) const = 0;
  virtual GoalProgress goal(const Game& game) const = 0;

  // These reason only from what the player has perceived, in a game that is still going on.
  virtual DungeonHint advise(const Game& game) const = 0;
  virtual bool is_gamble(const Game& game, const Action& action) const = 0;
  /// `before` is the game as it was before the action that lost it.
  virtual DeathReview review(const Game& before, const Action& action, Hazard hazard) const = 0;
  /// The next actions that take no thought, and enter no `shunned` place. None where it begins.
  virtual std::vector<Action> explore_next(const Game& game,
                                           std::span<const Place> shunned) const = 0;
  /// The shortest walk over safe ground, to a place that may be one step beyond it.
  virtual std::optional<std::vector<Move>> route_to(const Game& game, Place goal) const = 0;
  /// The player's map, row by row, without marks or what ended the game.
  virtual std::vector<MapPlace> places_known(const Game& game) const = 0;

  // These see the whole dungeon.
  virtual DungeonSolution solve(const SharedLayout& layout) const = 0;
  virtual std::optional<std::size_t> par(const SharedLayout& layout) const = 0;
  virtual Judgement judge(const SharedLayout& layout) const = 0;
  virtual Grading grade(const SharedLayout& layout) const = 0;
};

/// It serves the classic game too, which is a treasure puzzle with no treasure to fetch.
const Kind& treasure_kind();
const Kind& hunt_kind();

inline const Kind& kind_of(PuzzleKind kind) {
  switch (kind) {
    case PuzzleKind::hunt: return hunt_kind();
    case PuzzleKind::treasure: break;
  }
  return treasure_kind();
}

}  // namespace dungeon::maze
