#pragma once

#include <iosfwd>

#include "adventure/interpreter.hpp"
#include "input/typed_input.hpp"

namespace dungeon::adventure {

/// Reads lines and prints their answers, from after the opening until play stops. At a terminal it
/// prompts for each line; elsewhere it echoes each one, so that the output reads as a transcript.
void run_console(Interpreter& interpreter, TypedInput& input, std::ostream& output,
                 bool at_terminal);

}  // namespace dungeon::adventure
