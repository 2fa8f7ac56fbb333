#pragma once

#include <optional>
#include <string>
#include <vector>

#include "adventure/state.hpp"

// What may be done in a game as it stands. Nothing here changes it.

namespace dungeon::adventure {

/// What an action would come to.
struct Decision {
  /// The action that was answered: the one asked for, or a phrase if one stood in for it.
  /// A phrase that stands in for going keeps the exit.
  ResolvedAction action;
  std::optional<event::Refused> refusal = {};
  /// The case that answered it, or null for a built-in rule.
  const Case* response = nullptr;

  bool is_accepted() const { return !refusal; }
  /// If no case answered: the action whose built-in rule applies.
  ResolvedAction built_in() const;
  /// Whether the same would happen, however it was asked for.
  bool operator==(const Decision& other) const {
    return refusal == other.refusal && response == other.response &&
           (response != nullptr || refusal || built_in() == other.built_in());
  }
};

/// The first of these to answer decides: an author's phrase with the action's plain spelling, a
/// need that is not met, a response that has it as a trigger, and its built-in rule. The actions
/// that this accepts are all the moves that a player has.
Decision decide(const State& game, const ResolvedAction& action);

/// The same without the first step.
Decision decide_past_phrases(const State& game, ResolvedAction action);

/// The first step alone, for an action with this plain spelling.
std::optional<Decision> stand_in_for(const State& game, const std::string& spelling);

/// The actions that come after a trigger, when it was done in this room.
std::vector<ActionId> actions_after(const State& game, const ResolvedAction& trigger, RoomId room);

/// What a character would now answer questions about, but for what is secret.
std::vector<std::string> open_topics(const State& game, ItemId character);

/// Whether a response or a built-in rule is written for an action, even if it does not hold now.
bool has_meaning(const State& game, const ResolvedAction& action);

}  // namespace dungeon::adventure
