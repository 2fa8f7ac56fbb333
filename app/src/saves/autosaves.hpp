#pragma once

#include <string>
#include <vector>

#include "saves/save_file.hpp"

// The folder that remembers the games played at a terminal. A game with no file of its own is a
// file there. One that has a file is a link to it, so that a game is only ever in one place.
namespace dungeon::app::autosaves {

/// Makes the file for a new game. Throws an Error.
SaveFile create();

/// Notes that the game in this file is the one played last.
void remember(const std::string& path);

/// Remembers a new file, which must be synced, in place of the old one. That is removed if it is an
/// autosave, and otherwise only its link is. If the old file was not remembered, nothing happens.
void supersede(const std::string& old_path, const std::string& new_path);

/// Forgets a file that the player named, and leaves it as it is.
void forget_link(const std::string& path);

/// Takes a game off the list. An autosave goes among the last few that are finished, and a file
/// that the player named stays as it is.
void retire(const std::string& path);

/// The files of the games that were not seen to end, the one played last first.
std::vector<std::string> unfinished();

}  // namespace dungeon::app::autosaves
