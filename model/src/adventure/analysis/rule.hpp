#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "adventure/analysis/move.hpp"

namespace dungeon::adventure::analysis {

using RuleId = std::uint32_t;
using QueueId = std::uint32_t;

/// A case that is tried before some rule, and takes its place if it holds.
struct Rival {
  /// Its action's, but for those that hold whenever it is tried.
  Conditions needs;
  const Case* source;
};

/// The first `count` rivals in a queue.
struct Rivals {
  QueueId queue;
  std::uint32_t count;
};

struct Rule {
  /// All but the first are side effects of whatever the player chose.
  enum class When : std::uint8_t { chosen, afterwards, on_entering, each_turn };

  When when = When::chosen;
  /// How the player chooses it. One `put` stands for putting its item in or on anything.
  SolverMove move = {};
  // Both are null if it is built into the engine.
  const ActionDefinition* action = nullptr;
  const Case* source = nullptr;

  /// Where the player must be. It is a condition, even if it is not among the rest.
  std::optional<RoomId> room = {};
  /// An item that the conditions need at hand.
  std::optional<ItemId> item = {};
  /// The room whose list a side effect is in. An earlier one may have moved the player out of it.
  std::optional<RoomId> listed_in = {};
  Conditions conditions = {};
  std::vector<Rivals> rivals = {};

  std::vector<Effect> built_in_effects = {};
  /// What it does that some action comes after.
  std::vector<Trigger> reports = {};

  std::span<const Effect> effects() const { return source ? source->effects : built_in_effects; }
  /// The first, which is the one that counts.
  const effect::End* end() const;
  /// Whether its point is to take the player somewhere, and nothing else.
  bool is_walk() const;
  /// Whether its conditions plainly rule each other out.
  bool contradicts_itself() const;
};

/// Whether two conditions are plainly the same test.
bool is_same_test(const Condition& one, const Condition& other);

}  // namespace dungeon::adventure::analysis
