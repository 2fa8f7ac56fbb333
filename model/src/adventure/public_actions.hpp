#pragma once

#include "adventure/rules.hpp"

// Saves and the library's callers name things as their author did. This is the one place where
// such an action becomes a resolved one, or is made from one.

namespace dungeon::adventure {

/// Where a name can mean several items, it means the first that the action is accepted for.
Decision decide(const State& game, const Action& action);

/// The action by names alone, which do not tell namesakes apart.
Action by_names(const Definition& world, const ResolvedAction& action);

/// The action with a `which` for each thing that has namesakes. It holds in any state of the game.
Action by_names_and_numbers(const State& game, const ResolvedAction& action);

/// The same for the game as it stands, in the oldest form that comes to the same: most times
/// without a `which` that makes no difference.
Action public_form(const State& game, const ResolvedAction& action);

}  // namespace dungeon::adventure
