#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "adventure/nouns/reading.hpp"
#include "adventure/state.hpp"

namespace dungeon::adventure {

/// The actions that a reading spells out, likeliest first. The game may refuse them all.
std::vector<Action> direct_actions(const State& game, const Reading& reading);

/// The reading as a standard verb, if it is one.
std::optional<action::Do> as_standard_verb(const Reading& reading);

/// The action that opens a lock here, if these words are its code.
std::optional<Action> right_code(const State& game, std::string_view typed);

/// Whether the game would accept the action, or the world would refuse it in words of its own.
bool is_answered(const State& game, const Action& action);
/// The same, as if the world had no phrases to stand in.
bool is_plainly_answered(const State& game, const Action& action);

/// Whether the game would refuse it with a reason that shows that the verb was the right one, such
/// as that the thing is locked.
bool is_refused_for_now(const State& game, const Action& action);

}  // namespace dungeon::adventure
