#pragma once

#include <string_view>

#include "adventure/engine.hpp"
#include "adventure/meaning.hpp"

// Each of these reads what follows the words of one built-in command. `rest` is trimmed.
namespace dungeon::adventure::verb {

Meaning go(const Engine& game, std::string_view rest);
Meaning back(const Engine& game, std::string_view rest);
Meaning take(const Engine& game, std::string_view rest);
Meaning drop(const Engine& game, std::string_view rest);
Meaning enter(const Engine& game, std::string_view rest);
Meaning wait(const Engine& game, std::string_view rest);
Meaning examine(const Engine& game, std::string_view rest);
Meaning inventory(const Engine& game, std::string_view rest);
Meaning quit(const Engine& game, std::string_view rest);

/// "X", or "X with Y".
Meaning use(const Engine& game, std::string_view rest);
/// "Y with X".
Meaning unlock(const Engine& game, std::string_view rest);

/// A line that starts with no command's words: a direction or a code, if anything.
Meaning none(const Engine& game, std::string_view line);

}  // namespace dungeon::adventure::verb
