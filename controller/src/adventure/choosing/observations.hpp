#pragma once

#include <optional>

#include "adventure/choosing/attempt.hpp"

namespace dungeon::adventure {

/// The answer to a command that only looks at something, or is about the game itself. Nothing for
/// any other, or if what it would look at is not in sight.
std::optional<Command> observation(const Surroundings& here, const Attempt& attempt);

}  // namespace dungeon::adventure
