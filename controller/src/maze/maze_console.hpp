#pragma once

#include <iosfwd>

#include "input/typed_input.hpp"
#include "maze/maze_interpreter.hpp"

namespace dungeon::maze {

/// Prints an answer, and then the main question if the game goes on.
void show(const Interpreter::Answer& answer, const Interpreter& game, std::ostream& output);

/// Answers commands until the game ends, the player quits, or the input runs out.
/// At a terminal, words typed past the end of the game are dropped with the rest of their line.
void play_commands(Interpreter& game, TypedInput& input, std::ostream& output, bool at_terminal);

}  // namespace dungeon::maze
