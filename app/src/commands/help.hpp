#pragma once

#include <string>

#include "commands/command_list.hpp"

namespace dungeon::app {

std::string program_help();
std::string command_help(const ProgramCommand& command);

}  // namespace dungeon::app
