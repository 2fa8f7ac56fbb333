#pragma once

#include <string_view>

#include "adventure/choosing/phrase_index.hpp"

namespace dungeon::adventure {

/// What a reading comes to if the world has no answer of its own: something to show, a question,
/// a step for each thing of a list, or a refusal with its cause. `attempt` has its likeliest
/// things, and `line` is what was typed.
Command stock_answer(const Surroundings& here, const PhraseIndex& phrases, const Reading& reading,
                     const Attempt& attempt, std::string_view line);

}  // namespace dungeon::adventure
