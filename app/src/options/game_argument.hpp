#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/world.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"
#include "options/arguments.hpp"

// The GAME of a command line: six settings, a puzzle or a world. Whatever is amiss throws.
namespace dungeon::app {

/// The options that say which dungeon.
inline constexpr auto dungeon_options = std::to_array<std::string_view>(
    {"seed", "pits", "daylight", "level", "puzzle", "daily", "hunt", "drawing"});

/// The six settings, as they are typed.
std::vector<std::string> words_for(const DungeonSettings& settings);

/// Whether the words are meant as a WORLD, and not as SETTINGS.
bool names_a_world(const Arguments& arguments);

DungeonSettings settings_in(const Arguments& arguments);
/// With no words, the usual ones.
DungeonSettings settings_to_play(const Arguments& arguments);
/// For a command that is about one dungeon, and so needs `--seed` or a puzzle.
DungeonSession dungeon_in(const Arguments& arguments);
/// For play: without `--seed`, one is picked and announced.
DungeonSession dungeon_to_play(const Arguments& arguments);
/// For a game that was picked for the player: says what was not proved, and how to get it again.
void announce_deal(const DungeonSession& session);

/// The WORLD as it was typed. Refuses a dungeon's options beside it.
const std::string& world_name_in(const Arguments& arguments);
/// Reads and loads a world, and leaves its diagnostics to the caller.
LoadedWorld load_named_world(const std::string& name);
/// Reads and loads the WORLD. Its diagnostics go to standard error, and errors end the program.
World world_in(const Arguments& arguments);

}  // namespace dungeon::app
