#pragma once

#include "adventure/decision.hpp"
#include "adventure/state.hpp"

// The rules for what is done to items, in a game that is being played. Where an action could mean
// several items of one name, it means the first that it would be accepted for.
namespace dungeon::adventure {

Decision decide_on_items(const State& game, const action::Take& take);
Decision decide_on_items(const State& game, const action::Drop& drop);
Decision decide_on_items(const State& game, const action::Use& use);
Decision decide_on_items(const State& game, const action::Do& deed);

}  // namespace dungeon::adventure
