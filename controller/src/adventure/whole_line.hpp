#pragma once

#include <functional>

#include "adventure/parser.hpp"

namespace dungeon::adventure {

/// Has each step of a line carried out, until one fails or the game ends, and makes one answer of
/// them. It is `ok` if any step acted. If one failed, the events end with its refusal.
Answer answer_whole_line(Parser& parser, const Typed& line,
                         const std::function<Answer(const Parser::Parsed&)>& carry_out);

}  // namespace dungeon::adventure
