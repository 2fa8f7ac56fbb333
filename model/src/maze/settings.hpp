#pragma once

#include "dungeon/model/maze/settings.hpp"

namespace dungeon::maze {

using Settings = DungeonSettings;

inline constexpr int most_locations = 25'000'000;
/// The end is at least this many moves from the start.
inline constexpr int shortest_journey = 5;

/// Throws an Error that names the first setting that is out of range, and the range.
void check_settings(const Settings& settings);

}  // namespace dungeon::maze
