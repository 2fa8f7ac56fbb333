#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dungeon::maze {

inline constexpr int most_locations = 25'000'000;

struct Settings {
  int rows = 5;
  int columns = 4;
  bool wrapped = true;
  int interconnectivity = 5;
  int percent = 50;
  int monsters = 3;

  /// The end cave has one even if none was asked for.
  int otyughs() const { return monsters > 1 ? monsters : 1; }
  bool operator==(const Settings&) const = default;
};

/// Settings and a seed: all that it takes to build one dungeon again.
struct Deal {
  Settings settings;
  std::uint64_t seed = 0;

  bool operator==(const Deal&) const = default;
};

/// No dungeon can be built. The message names the setting to change.
struct ImpossibleSettings : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// The settings that are numbers. The values that each can have depend on those before it.
enum class Setting { rows, columns, interconnectivity, percent, monsters };

/// Throws ImpossibleSettings that names the setting, the value as given, and the valid range.
[[noreturn]] void reject_setting(Setting setting, std::string_view given, const Settings& settings);

/// Rejects one setting, or the first of them all, that is out of its range.
void check_setting(Setting setting, const Settings& settings);
void check_settings(const Settings& settings);

}  // namespace dungeon::maze
