#pragma once

#include <iosfwd>
#include <optional>
#include <span>

#include "adventure/engine.hpp"
#include "dungeon/controller/answer.hpp"
#include "dungeon/model/adventure/adventure.hpp"
#include "input/typed_input.hpp"

// What is the same whether a session or a bare Adventure is being played.
namespace dungeon::adventure {

/// At a terminal it prompts for the line. Elsewhere it echoes it, so that the output reads as a
/// transcript. Nothing at the end of input.
std::optional<Typed> prompt_for_line(TypedInput& input, std::ostream& output, bool at_terminal);

/// The room as on entering it, and the closing words if the game has ended.
Answer opening_of(const Engine& game, bool journey_begins);
/// The text of the turn that has just been taken.
std::string narrate(std::span<const Event> events, const Engine& game);
Answer answer_to(Adventure::Outcome outcome, const Engine& game);

}  // namespace dungeon::adventure
