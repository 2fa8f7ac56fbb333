#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "dungeon/model/maze/settings.hpp"

namespace dungeon::maze {

using Settings = DungeonSettings;

inline constexpr int most_locations = 25'000'000;
/// The end is at least this many moves from the start.
inline constexpr int shortest_journey = 5;

/// No dungeon can be built. The message names the setting to change.
struct ImpossibleSettings : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

// Settings that are in range, but that the mazes drawn for them could not meet.
[[noreturn]] void reject_short_mazes(const Settings& settings, int tries);
[[noreturn]] void reject_monsters(const Settings& settings, int tries, std::size_t room);
[[noreturn]] void reject_pits(const Settings& settings, std::size_t room);

/// Throws ImpossibleSettings that names the first setting that is out of range, and the range.
void check_settings(const Settings& settings);

}  // namespace dungeon::maze
