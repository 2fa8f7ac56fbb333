#pragma once

#include <ctime>
#include <string>

#include "dungeon/model/maze/puzzle.hpp"

// Dates in the time zone that the system has now, even if it had another when the program started.
namespace dungeon::app {

Date today();
Moment now();

/// "2026-03-29 18:05".
std::string local_minute(std::time_t moment);

}  // namespace dungeon::app
