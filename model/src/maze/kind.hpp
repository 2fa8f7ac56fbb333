#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/judgement.hpp"
#include "dungeon/model/maze/puzzle_result.hpp"
#include "maze/knowledge.hpp"
#include "maze/layout.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// All that differs between the kinds of puzzle, but for the rules, which the layout's goal sets.
/// A session does the rest once: marks, undo, stars, saves and records.
struct Kind {
  // A level and a number name the same puzzle for good, so these two may never change.
  Settings (*settings_of)(Level level);
  /// Whether a dungeon of the level's settings needs no guess, and has the level's grade.
  bool (*has_grade_of)(Level level, const Layout& layout);

  // These are given only what the player has perceived.
  GoalProgress (*goal)(const Knowledge& known);
  /// Adds to the player's map what shots and escapes have shown.
  void (*show_fights)(const Knowledge& known, std::span<MapPlace> places);
  /// The next action in a game that is still going on. It is always accepted, and following it
  /// again and again ends the game.
  DungeonHint (*advise)(const Knowledge& known);
  /// The next actions that take no thought, and enter no `shunned` place. None where it begins.
  std::vector<Action> (*explore_next)(const Knowledge& known, std::span<const Place> shunned);
  /// Whether some placement of the dangers that agrees with the clues makes the action lose.
  bool (*is_gamble)(const Knowledge& known, const Action& action);
  /// For an action that lost the game, from what was known before it.
  DeathReview (*review)(const Knowledge& known, const Action& action, Hazard hazard);

  // These see the whole dungeon.
  DungeonSolution (*solve)(const SharedLayout& layout);
  std::optional<int> (*par)(const Layout& layout);
  Judgement (*judge)(const SharedLayout& layout);
  Grading (*grade)(const Layout& layout);
};

/// It serves the classic game too, which is a treasure puzzle with no treasure to fetch.
extern const Kind treasure_kind;
extern const Kind hunt_kind;

inline const Kind& kind_of(PuzzleKind kind) {
  switch (kind) {
    case PuzzleKind::hunt: return hunt_kind;
    case PuzzleKind::treasure: break;
  }
  return treasure_kind;
}

/// The name fixes a sequence of seeds, and this has the first whose dungeon has the level's grade.
/// It must never change.
Deal deal_puzzle(const PuzzleName& name);

/// Tries the seeds from `first_seed` upwards, wrapping round after the last, until one is proved
/// guess-free or `work` has gone on building and grading. Throws as `generate` does if none of
/// those tried can be built.
SeedSearch find_seed(const Settings& settings, std::uint64_t first_seed, Work work = 6'000'000);

}  // namespace dungeon::maze
