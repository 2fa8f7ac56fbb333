#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/decision.hpp"
#include "adventure/state.hpp"

// Finding the world's own answer to an action.
namespace dungeon::adventure {

/// The first case that holds among the actions that use a phrase.
std::optional<Decision> response_to(const State& game, std::span<const Lexicon::PhraseUse> uses);

/// The first case that holds among the actions that replace a trigger.
std::optional<Decision> response_to(const State& game, const Trigger& trigger);

/// The same for a verb with words. All of them are tried, then, if they are a topic, each run of
/// them from the longest, and then `any_words`.
std::optional<Decision> response_to_words(const State& game, Trigger trigger,
                                          std::string_view words);

/// The actions that come after a trigger, when it was done in this room.
std::vector<ActionId> actions_after(const State& game, const Trigger& trigger, RoomId room);

/// What a character would now answer questions about, but for what is secret.
std::vector<std::string> open_topics(const State& game, ItemId character);

}  // namespace dungeon::adventure
