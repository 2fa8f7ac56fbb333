#pragma once

#include <optional>

#include "dungeon/model/adventure/actions.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/maze/sight.hpp"
#include "maze/maze_action.hpp"
#include "saving/check_value.hpp"
#include "saving/save_format.hpp"

// How each kind of game is written into a save, and what its check values cover.
// Stored games depend on every word and on their order, so none of this may change.
namespace dungeon {

Step step_for(const maze::Action& action);
Step step_for(const AdventureAction& action);
inline Step undo_step() { return {"undo"}; }

/// Nothing if the step is not an action of that kind.
template <class Action>
std::optional<Action> action_in(const Step& step);
template <>
std::optional<maze::Action> action_in(const Step& step);
template <>
std::optional<AdventureAction> action_in(const Step& step);

void add_facts(CheckValue& check, Status status);
void add_facts(CheckValue& check, const Origin& origin);
void add_facts(CheckValue& check, const Sight& sight);
void add_facts(CheckValue& check, const Scene& scene);

}  // namespace dungeon
