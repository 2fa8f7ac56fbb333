#pragma once

#include <string>
#include <variant>

#include "dungeon/controller/maze/commands.hpp"
#include "session/request.hpp"

namespace dungeon::maze {

/// What the console does by itself, without changing the game. `cancel` drops a question.
enum class ConsoleCommand { look, inventory, help, map, cancel, quit };

/// Picks up the treasure, if this gem is part of it.
struct NamedGem {
  Treasure kind;
};

/// Tells what a hunt's board would show of a place.
struct Inspect {
  Place place;
};

struct SaveAs {
  std::string name;
};

/// Words that make no command, and what to tell the player.
struct Mistake {
  std::string text;
};

/// What the player has typed. Reading it has changed nothing.
using TypedCommand =
    std::variant<Command, ConsoleCommand, NamedGem, Inspect, SaveAs, Mistake, AddedCommand>;

}  // namespace dungeon::maze
