#pragma once

#include <string>
#include <vector>

#include "adventure/state.hpp"

namespace dungeon::adventure {

bool holds(const State& game, const Condition& test);
bool holds(const State& game, const Conditions& conditions);

/// The case of an action that would be taken now, or null.
const Case* case_taken(const State& game, const ActionDefinition& action);

/// The text as it reads now. The count of each cycle that it shows is added to `cycles`.
std::string filled_in(const State& game, const Text& text,
                      std::vector<VariableId>* cycles = nullptr);

}  // namespace dungeon::adventure
