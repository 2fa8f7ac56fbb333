#pragma once

#include <vector>

#include "dungeon/model/maze/sight.hpp"
#include "maze/command_table.hpp"

// The answers that are the same whether a session or a bare Dungeon is being played.
namespace dungeon::maze {

Answer answer_to(PlainCommand command, const Sight& sight, const CommandTable& table);
Answer answer_to(std::vector<Event> events, const Sight& after);

}  // namespace dungeon::maze
