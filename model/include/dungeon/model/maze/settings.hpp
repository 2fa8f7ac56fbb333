#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/puzzle.hpp"

namespace dungeon {

/// What kind of dungeon to build. docs/rules.md gives the range of each setting.
struct DungeonSettings {
  int rows = 5;
  int columns = 4;
  bool wrapped = true;
  int interconnectivity = 5;
  int percent = 50;
  int monsters = 3;
  /// How many locations are pits. They change nothing else about a seed's dungeon.
  int pits = 0;
  /// Whether the way to the end cave can be seen from next door.
  bool daylight = false;

  /// The end cave has one even if none was asked for.
  int otyughs() const { return monsters > 1 ? monsters : 1; }
  bool operator==(const DungeonSettings&) const = default;
};

/// Reads the six settings as people type them, and the number of pits if there is one. The Error
/// names the setting at fault, and its range.
Expected<DungeonSettings> read_settings(std::span<const std::string, 6> words,
                                        const std::optional<std::string>& pit_count = {});

/// Settings and a seed: all that it takes to build one dungeon again.
struct Deal {
  DungeonSettings settings;
  std::uint64_t seed = 0;
  /// If this is a puzzle, which one. Its kind sets the goal.
  std::optional<PuzzleName> puzzle = {};
  /// False for a dungeon that came from a drawing, or a DungeonModel, which alone can build it
  /// again.
  bool has_seed = true;
  /// Empty unless `DungeonSession::from_drawing` was given it.
  std::string drawing = {};

  bool is_hunt() const { return puzzle && puzzle->kind == PuzzleKind::hunt; }
  bool operator==(const Deal&) const = default;
};

}  // namespace dungeon
