#pragma once

#include <span>
#include <string>

#include "dungeon/model/adventure/world.hpp"
#include "maze/layout.hpp"
#include "options/arguments.hpp"

// The GAME of a command line: six settings, or one world. Whatever is amiss throws.
namespace dungeon::app {

/// Whether the words are meant as a WORLD, and not as SETTINGS.
bool names_a_world(const Arguments& arguments);

maze::Settings settings_in(const Arguments& arguments);
/// For a command that is about one dungeon, and so needs `--seed`.
Deal deal_in(const Arguments& arguments);
/// Builds a dungeon, and shows progress if that takes long.
maze::SharedLayout build_dungeon(const Deal& deal);

/// The WORLD as it was typed. Refuses a `--seed` beside it.
const std::string& world_name_in(const Arguments& arguments);
/// Reads and loads a world, and leaves its diagnostics to the caller.
LoadedWorld load_named_world(const std::string& name);
/// Reads and loads the WORLD. Its diagnostics go to standard error, and errors end the program.
World world_in(const Arguments& arguments);

}  // namespace dungeon::app
