#pragma once

#include <map>
#include <span>
#include <vector>

#include "adventure/analysis/rule.hpp"

// Everything that can happen in a world, built in or authored, in one form that can be reasoned
// about. The engine alone says what does happen. A rule may leave out a condition, which only makes
// the reasoning weaker, but nothing may happen that no rule allows.
namespace dungeon::adventure::analysis {

struct QueuedCase {
  /// Its action's, but for those that hold whenever it is tried.
  Conditions needs;
  const Case* source;
};

struct Rulebook {
  /// What can happen to the items of one name.
  struct Name {
    std::vector<RuleId> movers;
    std::vector<RuleId> putters_down;
    /// What effects can put them in.
    std::vector<ItemId> holders;
    bool is_picked_by_name = false;
    /// One can go out of play and leave its contents behind.
    bool spills = false;
    /// Nothing tells them apart, so of those in one place any will do.
    bool are_alike = true;
  };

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
  std::vector<Name> names;
  /// By variable: the rules that change it.
  std::vector<std::vector<RuleId>> writers;
  /// By the trigger of an action that comes after them.
  std::map<ResolvedAction, std::vector<RuleId>> announcers;

  std::span<const QueuedCase> operator[](EarlierCases earlier) const {
    return std::span{queues[earlier.queue]}.first(earlier.count);
  }
};

/// Takes time linear in the size of the world, which must outlive the result. It holds for
/// every state of the game.
Rulebook rulebook_of(const State& game);

}  // namespace dungeon::adventure::analysis
