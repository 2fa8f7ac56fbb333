#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "adventure/analysis/rule.hpp"

// Everything that can happen in a world, built in or authored, in one form that can be reasoned
// about. The engine alone says what does happen. A rule may leave out a condition, which only makes
// the reasoning weaker, but nothing may happen that no rule allows.
namespace dungeon::adventure::analysis {

struct Rulebook {
  /// The last is the built-in `wait`.
  std::vector<Rule> rules;
  /// Each has the cases that compete for one phrase, trigger or action, in the order of trying.
  std::vector<std::vector<QueuedCase>> queues;
  /// All that may take the place of any `put`.
  std::vector<EarlierCases> before_putting;
  /// The containers and supporters.
  std::vector<ItemId> holders;
  /// The items that give light, if any room is dark.
  std::vector<ItemId> lights;
  /// By item: false if it is fixed in place and no effect moves it.
  std::vector<bool> movable;
  /// By name: nothing tells its items apart, so of those in one place any will do.
  std::vector<bool> alike;
  MovePacker moves;

  std::span<const QueuedCase> operator[](EarlierCases earlier) const {
    return std::span{queues[earlier.queue]}.first(earlier.count);
  }
};

/// Takes time linear in the size of the world, which must outlive the result. It holds for
/// every state of the game.
Rulebook rulebook_of(const State& game);

}  // namespace dungeon::adventure::analysis
