#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "adventure/moves.hpp"

namespace dungeon::adventure::analysis {

using RuleId = std::uint32_t;
using QueueId = std::uint32_t;

/// The first `count` cases in a queue. They are tried before some rule, and one that holds takes
/// its place.
struct EarlierCases {
  QueueId queue;
  std::uint32_t count;
};

inline bool puts_down(const ResolvedAction& move) {
  return move.verb == VerbId::drop || move.verb == VerbId::put_in || move.verb == VerbId::put_on;
}

struct Rule {
  /// All but the first are side effects of whatever the player chose.
  enum class When : std::uint8_t { chosen, afterwards, on_entering, each_turn };

  When when = When::chosen;
  /// How the player chooses it, perhaps with `any_second`.
  ResolvedAction move = {};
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
  bool is_built_in(VerbId verb) const { return source == nullptr && move.verb == verb; }
  bool only_puts_down() const { return source == nullptr && puts_down(move); }
  const effect::End* end() const;
  /// Whether its point is to take the player somewhere, and nothing else.
  bool is_walk() const;
  /// Whether its conditions plainly rule each other out.
  bool contradicts_itself() const;
};

/// The way for the game to end that a search is after.
struct Goal {
  enum class Kind : std::uint8_t { any_win, ending_room, named_ending, winning_case };

  Kind kind = Kind::any_win;
  /// The ending, or the node where the winning case was written.
  std::uint32_t which = 0;

  bool takes_ending_room() const { return kind == Kind::any_win || kind == Kind::ending_room; }
  /// Whether the game has ended so, in a turn for which this case was chosen, if any was.
  bool is_met(const State& game, const Case* taken) const;
  bool is_met_by(const Rule& rule) const;
  /// Whether the rule ends the game in another way.
  bool is_spoiled_by(const Rule& rule) const;
};

/// What an effect can change, apart from the player's room and the end of the game.
struct Writes {
  /// It moves an item of this name.
  std::optional<NameId> name = {};
  std::optional<ItemLocation> to = {};
  /// Where the items of the name lie decides which of them it moves.
  bool picks_by_name = false;
  /// For points it is the mark that they were given, from which the score follows.
  std::optional<VariableId> variable = {};
};

Writes writes_of(const State& game, const Effect& effect);

/// The first effect of a kind, or null. Of those that end the game, the first is what counts.
template <class Kind>
const Kind* first_of(std::span<const Effect> effects) {
  for (const Effect& effect : effects) {
    if (const auto* found = std::get_if<Kind>(&effect)) {
      return found;
    }
  }
  return nullptr;
}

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
