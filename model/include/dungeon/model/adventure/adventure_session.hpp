#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/model/adventure/adventure.hpp"
#include "dungeon/model/adventure/explored_world.hpp"
#include "dungeon/model/adventure/solution.hpp"
#include "dungeon/model/session.hpp"

namespace dungeon {

struct AdventureHint {
  /// Nothing if no win was found.
  std::optional<AdventureAction> action = {};
  /// The win that the action is the first step of, or the verdict that there is none.
  AdventureSolution solution = {};
  /// The author's own words, which are to be shown in place of the action while there are any.
  /// Asking again about the same puzzle gives plainer words, and at last none.
  std::string advice = {};
  /// The advice is this step of so many, counted from 1.
  std::size_t step = 0;
  std::size_t steps = 0;
};

/// A flag, counter or timer, by its author's name for it.
struct NamedValue {
  enum class Kind { flag, counter, timer };

  Kind kind = Kind::flag;
  std::string name;
  /// A flag is 0 or 1. A timer has the turns that are left, or -1 while it is stopped.
  int value = 0;
  bool operator==(const NamedValue&) const = default;
};

/// An adventure in play, with its history, its hints and its save.
class AdventureSession : public Session {
 public:
  using Outcome = Adventure::Outcome;

  explicit AdventureSession(World world);
  /// The same world from its start.
  AdventureSession same_game() const { return AdventureSession{world()}; }
  const World& world() const;

  Scene observe() const;
  const ExploredWorld& explored() const;
  /// For an author's testing: the counters, then the timers, then the flags.
  std::vector<NamedValue> named_values() const;
  /// Every action that would be accepted now, but for those that are the player's to discover.
  std::vector<AdventureAction> legal_actions() const;
  Outcome apply(const AdventureAction& action);
  /// A spoiler, which is counted in the result. Following one after another always reaches a win.
  /// Nothing once the game is over.
  std::optional<AdventureHint> hint();

  /// A win from where the game stands: a shortest one, if that can be found within the budget.
  AdventureSolution solve() const;
};

}  // namespace dungeon
