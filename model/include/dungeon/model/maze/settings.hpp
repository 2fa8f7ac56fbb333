#pragma once

#include <cstdint>

namespace dungeon {

/// What kind of dungeon to build. docs/rules.md gives the range of each setting.
struct DungeonSettings {
  int rows = 5;
  int columns = 4;
  bool wrapped = true;
  int interconnectivity = 5;
  int percent = 50;
  int monsters = 3;

  /// The end cave has one even if none was asked for.
  int otyughs() const { return monsters > 1 ? monsters : 1; }
  bool operator==(const DungeonSettings&) const = default;
};

/// Settings and a seed: all that it takes to build one dungeon again.
struct Deal {
  DungeonSettings settings;
  std::uint64_t seed = 0;

  bool operator==(const Deal&) const = default;
};

}  // namespace dungeon
