#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "adventure/line_reader.hpp"

// Whether a line answers the question just asked. It may be a new command instead.
namespace dungeon::adventure {

/// The reading with the thing chosen, or with fewer to choose from.
std::optional<Reading> answer_to(const LineReader& reader, WhichQuestion asked,
                                 std::string_view line);

/// The whole command.
std::optional<std::string> answer_to(const LineReader& reader, const Pronouns& pronouns,
                                     const WhatQuestion& asked, std::string_view line);

}  // namespace dungeon::adventure
