#pragma once

#include <optional>

#include "dungeon/model/adventure/actions.hpp"
#include "dungeon/model/maze/actions.hpp"
#include "saving/notes.hpp"
#include "saving/step.hpp"

// The words in which a save holds each step. They belong to the format, and owe nothing to what is
// typed or shown. Stored games depend on every one, so none may change.
namespace dungeon {

Step step_for(const DungeonAction& action);
Step step_for(const AdventureAction& action);
Step step_for(const Note& note);
Step adventure_hint_step();
inline Step undo_step() { return {"undo"}; }

/// The inverse of `step_for`. Nothing if the step is not one of these kinds.
template <class Kinds>
std::optional<Kinds> read_step(const Step& step);

}  // namespace dungeon
