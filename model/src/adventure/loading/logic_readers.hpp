#pragma once

#include <vector>

#include "adventure/loading/context.hpp"

// The readers of what logic.hpp defines. Each takes one entry in place of a list, and the limit on
// nesting bounds their recursion.
namespace dungeon::adventure::loading {

Conditions read_conditions(const Value& list, const Context& context);

std::vector<Effect> read_effects(const Value& list, const Context& context);

/// In version 2 this is a response, in which a text stands for a case that says it.
std::vector<Case> read_cases(const Value& list, const Context& context);

/// Puts the replies that cases have offered among the world's actions. It comes last.
void add_replies(PartialWorld& partial);

/// A cycle moves on each time that an effect says it, and anywhere else with each turn.
enum class TextUse { shown, said };
Text read_text(const Value& value, const Context& context, TextUse use = TextUse::shown);

}  // namespace dungeon::adventure::loading
