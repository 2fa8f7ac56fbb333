#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "adventure/rules.hpp"

// WorldFinding the world's own answer to an action.
namespace dungeon::adventure {

/// The first case that holds among the actions that use a phrase.
std::optional<Decision> response_to_phrase(const State& game, const std::string& phrase,
                                           std::span<const WorldIndex::PhraseUse> uses);

/// The same, among those that stand in for an action with this plain spelling.
inline std::optional<Decision> stand_in_for(const State& game, const std::string& spelling) {
  return response_to_phrase(game, spelling, game.index().standing_in_for(spelling));
}

/// The first case that holds among the actions that replace a trigger.
std::optional<Decision> response_to(const State& game, const ResolvedAction& trigger);

/// The same for a verb with words. All of them are tried, then, if they are a topic, each run of
/// them from the longest, and then `any_words`.
std::optional<Decision> response_to_words(const State& game, ResolvedAction trigger);

/// The actions that come after a trigger, when it was done in this room.
std::vector<ActionId> actions_after(const State& game, const ResolvedAction& trigger, RoomId room);

/// What a character would now answer questions about, but for what is secret.
std::vector<std::string> open_topics(const State& game, ItemId character);

}  // namespace dungeon::adventure
