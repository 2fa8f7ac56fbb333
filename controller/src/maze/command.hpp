#pragma once

#include <string>
#include <variant>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "maze/maze_action.hpp"
#include "session/request.hpp"

namespace dungeon::maze {

/// What needs no more than the player's sight and the table of commands.
enum class PlainCommand { look, inventory, help, quit };

/// Words that make no command, and what to tell the player.
struct Mistake {
  std::string text;
};

/// What is done on a session's map.
struct Explore {};
struct Travel {
  Place destination;
};
struct MarkPlace {
  Place place;
  Mark mark;
};
using MapCommand = std::variant<Explore, Travel, MarkPlace>;

/// What the player asks for. Reading it has changed nothing.
using Command =
    std::variant<Action, PlainCommand, Mistake, SessionCommand, MapCommand, AddedCommand>;

}  // namespace dungeon::maze
