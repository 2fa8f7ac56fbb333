#pragma once

#include "adventure/decision.hpp"
#include "adventure/state.hpp"

// What may be done in a game as it stands. Nothing here changes it.
namespace dungeon::adventure {

/// What the action would come to. The first to have a case that holds decides: an action of the
/// world with its plain spelling as a phrase, then one with it as a trigger, then the built-in
/// rule.
Decision decide(const State& game, const Action& action);

/// The same, as if the world had no phrases to stand in.
Decision decide_plainly(const State& game, const Action& action);

/// The action in the oldest form that comes to the same, so that the oldest save can hold it:
/// without each `which` that makes no difference, and as the phrase of a version 1 world that
/// stands in for a verb.
Action plainest(const State& game, Action action);

}  // namespace dungeon::adventure
