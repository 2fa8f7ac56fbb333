#pragma once

#include <optional>

#include "dungeon/dungeon.hpp"

namespace dungeon::test {

/// Another game, in which the same steps have been taken and the same has been perceived. Nothing
/// if the few that were tried were all told apart.
std::optional<AnySession> lookalike_of(const AnySession& game, Randomizer& dice);

}  // namespace dungeon::test
