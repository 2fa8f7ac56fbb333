#pragma once

#include <string>
#include <variant>

#include "maze/maze_action.hpp"
#include "session/request.hpp"

namespace dungeon::maze {

/// What needs no more than the player's sight and the table of commands.
enum class PlainCommand { look, inventory, help, quit };

/// Words that make no command, and what to tell the player.
struct Mistake {
  std::string text;
};

/// What the player asks for. Reading it has changed nothing.
using Command = std::variant<Action, PlainCommand, Mistake, SessionCommand, AddedCommand>;

}  // namespace dungeon::maze
