#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dungeon/model/restore.hpp"
#include "options/arguments.hpp"

// The GAME of a command line: six settings, a puzzle, a code or a world. Whatever is amiss throws.
namespace dungeon::app {

/// The options that say which dungeon.
inline const OptionNames dungeon_options{"seed",   "pits",  "daylight", "level",
                                         "puzzle", "daily", "hunt",     "drawing"};

/// If GAME is a code, a link or a shared result, puts the command that plays it in its place.
void expand_game_code(Arguments& arguments, std::span<const Option> known);

/// Whether the words are meant as a WORLD, and not as SETTINGS.
bool names_a_world(const Arguments& arguments);
bool names_a_puzzle(const Arguments& arguments);

DungeonSettings settings_in(const Arguments& arguments);
/// With no words, the usual ones.
DungeonSettings settings_to_play(Arguments arguments);
/// For a command that is about one dungeon, and so needs `--seed` or a puzzle.
DungeonSession dungeon_in(const Arguments& arguments);
/// For play: whatever the options leave open is picked, and announced.
DungeonSession dungeon_to_play(const Arguments& arguments);
/// Says of a game that was picked for the player what was not proved, and how to get it again.
DungeonSession announced(DungeonSession session);
/// Refuses a count of games that would run past the last seed or puzzle.
void require_games_after(const Deal& first, std::uint64_t games);

/// The WORLD as it was typed. Refuses a dungeon's options beside it.
const std::string& world_name_in(const Arguments& arguments);
/// The bytes of an http or https URL, else of an existing file or pipe, else of a bundled world.
std::string read_world(const std::string& name);
/// The bytes of a file or pipe that goes with a game, under the same limit. A pipe's size is 0.
std::string read_file(const std::string& path, std::size_t known_size = 0);
/// Tells of a few. A player needs to know that a world has faults, but only its author needs all.
void report_faults(const std::string& name, const std::vector<Diagnostic>& diagnostics);
/// Reads and loads the WORLD. Its diagnostics go to standard error, and errors end the program.
World world_in(const Arguments& arguments);

}  // namespace dungeon::app
