#pragma once

#include <optional>

#include "adventure/choosing/attempt.hpp"

namespace dungeon::adventure {

/// What a verb plainly comes to here, though the world does not say so: "climb stairs" takes the
/// exit up, "open door" tries the keys in hand, and "say swordfish" is a code. It may be refused.
std::optional<Decision> obvious_action(const Surroundings& here, const Attempt& attempt);

/// "take apple" for "eat apple", if that is all that it lacks.
std::optional<Decision> taking_first(const State& game, const Attempt& attempt);

}  // namespace dungeon::adventure
