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

/// The settings that are numbers. The values that each can have depend on those before it.
enum class Setting { rows, columns, interconnectivity, percent, monsters, pits };

/// Throws ImpossibleSettings that names the setting, the value as given, and the valid range.
[[noreturn]] void reject_setting(Setting setting, std::string_view given, const Settings& settings);

// Settings that are in range, but that the mazes drawn for them could not meet.
[[noreturn]] void reject_short_mazes(const Settings& settings, int tries);
[[noreturn]] void reject_monsters(const Settings& settings, int tries, std::size_t room);
[[noreturn]] void reject_pits(const Settings& settings, std::size_t room);

/// Rejects one setting, or the first of them all, that is out of its range.
void check_setting(Setting setting, const Settings& settings);
void check_settings(const Settings& settings);

}  // namespace dungeon::maze
