#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "dungeon/model/maze/settings.hpp"

namespace dungeon::maze {

using Settings = DungeonSettings;

inline constexpr int most_locations = 25'000'000;

/// No dungeon can be built. The message names the setting to change.
struct ImpossibleSettings : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// The settings that are numbers. The values that each can have depend on those before it.
enum class Setting { rows, columns, interconnectivity, percent, monsters, pits };

/// Throws ImpossibleSettings that names the setting, the value as given, and the valid range.
[[noreturn]] void reject_setting(Setting setting, std::string_view given, const Settings& settings);

/// Rejects one setting, or the first of them all, that is out of its range.
void check_setting(Setting setting, const Settings& settings);
void check_settings(const Settings& settings);

}  // namespace dungeon::maze
