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
struct QueuedCase {
  /// Its action's, but for those that hold whenever it is tried.
  Conditions needs;
  const Case* source;
};

/// The first `count` cases in a queue.
struct EarlierCases {
  QueueId queue;
  std::uint32_t count;
};

struct Rule {
  /// All but the first are side effects of whatever the player chose.
  enum class When : std::uint8_t { chosen, afterwards, on_entering, each_turn };

  When when = When::chosen;
  /// How the player chooses it, perhaps with `any_second`.
  SolverMove move = {};
  /// It gets round a phrase by way of something else, and what may answer that first is left out.
  bool is_detour = false;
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
  std::vector<EarlierCases> earlier_cases = {};

  std::vector<Effect> built_in_effects = {};
  /// What it does that some action comes after.
  std::vector<ResolvedAction> announces = {};

  std::span<const Effect> effects() const { return source ? source->effects : built_in_effects; }
  /// The first, which is the one that counts.
  const effect::End* end() const;
  /// Whether its point is to take the player somewhere, and nothing else.
  bool is_walk() const;
  /// Whether its conditions plainly rule each other out.
  bool contradicts_itself() const;
};

/// Visits each condition, and each that is among the alternatives of one.
template <class Visit>
void for_each_test(const Conditions& conditions, const Visit& visit) {
  for (const Condition& test : conditions) {
    visit(test);
    if (const auto* any = std::get_if<condition::Any>(&test.fact)) {
      for (const Conditions& alternative : any->alternatives) {
        for_each_test(alternative, visit);
      }
    }
  }
}

/// Whether two conditions are plainly the same test.
bool is_same_test(const Condition& one, const Condition& other);

}  // namespace dungeon::adventure::analysis
