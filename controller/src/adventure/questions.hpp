#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "adventure/line_reader.hpp"

namespace dungeon::adventure {

/// "Did you mean ...?"
struct Suggestion {
  std::string line;
};

/// Somebody has just been spoken to, and may be asked about a topic by its name alone.
struct Conversation {
  ItemId character;
};

/// What the next line may be the answer to.
using Question = std::variant<WhichQuestion, WhatQuestion, Suggestion, Conversation>;

/// A command as it was typed, or as a question has settled it.
using Said = std::variant<std::string, Reading>;

/// The command that a line completes. Nothing if it is a new command instead, as `quit` and every
/// line in the list of actions always are.
std::optional<Said> answer_in(std::string_view line, const Question& question,
                              const LineReader& reader, const Pronouns& pronouns);

}  // namespace dungeon::adventure
