#pragma once

#include <optional>

#include "adventure/nouns/reading.hpp"
#include "adventure/state.hpp"

namespace dungeon::adventure {

/// What a verb plainly comes to here, though the world does not say so: "climb stairs" takes the
/// exit up, "open door" tries the keys in hand, and "say swordfish" is a code.
std::optional<Action> obvious_action(const State& game, const Reading& reading);

/// "take apple" for "eat apple", if it is not held and there is a point in picking it up.
std::optional<Reading> taking_first(const State& game, const Reading& reading);

}  // namespace dungeon::adventure
