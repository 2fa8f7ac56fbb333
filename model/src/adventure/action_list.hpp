#pragma once

#include <vector>

#include "adventure/state.hpp"

namespace dungeon::adventure {

/// An action for everything that would be accepted now, with codes and secrets. Each comes to a
/// different `Decision`, and every decision that is no refusal is among them.
std::vector<Action> possible_actions(const State& game);

/// What a player may be shown. In version 2 that is the possible actions but for codes and secrets.
/// In version 1 it is what the built-in rules accept, for each name once, and without codes.
std::vector<Action> listed_actions(const State& game);

/// The action that sets off a trigger.
Action action_for(const State& game, const Trigger& trigger);

}  // namespace dungeon::adventure
