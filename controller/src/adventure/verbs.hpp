#pragma once

#include <string_view>

#include "adventure/command.hpp"
#include "adventure/engine.hpp"

// Each of these reads what follows the words of one built-in command. `rest` is trimmed.
namespace dungeon::adventure::verb {

Command go(const Engine& game, std::string_view rest);
Command back(const Engine& game, std::string_view rest);
Command take(const Engine& game, std::string_view rest);
Command drop(const Engine& game, std::string_view rest);
Command enter(const Engine& game, std::string_view rest);
Command wait(const Engine& game, std::string_view rest);
Command examine(const Engine& game, std::string_view rest);
Command inventory(const Engine& game, std::string_view rest);
Command quit(const Engine& game, std::string_view rest);

/// "X", or "X with Y".
Command use(const Engine& game, std::string_view rest);
/// "Y with X".
Command unlock(const Engine& game, std::string_view rest);

/// A line that starts with no command's words: a direction or a code, if anything.
Command none(const Engine& game, std::string_view line);

}  // namespace dungeon::adventure::verb
