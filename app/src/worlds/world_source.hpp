#pragma once

#include <string>

namespace dungeon::app {

/// The bytes of an http or https URL, else of an existing file or pipe, else of a bundled world.
/// Throws a Failure that names the cause.
std::string read_world(const std::string& name);

/// The bytes of a file or pipe that goes with a world, under the same limit.
std::string read_file(const std::string& path);

}  // namespace dungeon::app
