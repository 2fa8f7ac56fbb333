#pragma once

#include "dungeon/model/maze/dungeon_session.hpp"
#include "options/arguments.hpp"

// A GAME that is a puzzle: `--level`, `--puzzle` and `--daily`.
namespace dungeon::app {

bool names_a_puzzle(const Arguments& arguments);

/// If the options leave open which puzzle it is, that is reported. Whatever is amiss throws.
DungeonSession puzzle_in(const Arguments& arguments);

}  // namespace dungeon::app
