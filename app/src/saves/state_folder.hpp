#pragma once

#include <filesystem>

// Where the program keeps what it stores unasked: autosaves and records.
namespace dungeon::app {

/// Empty if the environment names no home.
std::filesystem::path state_folder();

/// Makes it if it is missing, and returns it. Throws a Failure.
std::filesystem::path make_state_folder();

/// Makes each missing folder on the way to `place`, for its owner alone, as the XDG specification
/// says. Returns 0, or the errno that stopped it.
int make_private_folders(const std::filesystem::path& place);

}  // namespace dungeon::app
