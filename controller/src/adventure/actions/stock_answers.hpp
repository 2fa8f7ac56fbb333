#pragma once

#include "adventure/actions/command.hpp"
#include "adventure/engine.hpp"
#include "adventure/nouns/reading.hpp"

namespace dungeon::adventure {

/// What a reading comes to if the world has no answer of its own: something to show, a question, or
/// a refusal with its cause. It takes no time. The reading must be no list, and not ambiguous.
Command stock_answer(const Engine& game, const Reading& reading);

/// The question for a reading that stops short.
Command asking_for_rest(const Engine& game, const Reading& reading, std::string_view line);

/// "What do you want to cut the rope with?"
Command asking_for_tool(const Engine& game, const Reading& reading);

}  // namespace dungeon::adventure
