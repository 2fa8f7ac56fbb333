#pragma once

#include "maze/command_table.hpp"

namespace dungeon::maze {

/// The commands that need nothing but a Dungeon.
CommandTable built_in_commands();

}  // namespace dungeon::maze
