#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dungeon {

/// A room's place in the order of first visits.
using Visit = std::uint32_t;

struct ExploredRoom {
  struct Exit {
    std::string name;
    /// As it was when the player last stood in its room.
    bool open = true;
    /// Absent until it has been taken.
    std::optional<Visit> led_to = {};
    /// It was still hidden when the player first came to its room.
    bool found_later = false;
    bool operator==(const Exit&) const = default;
  };

  std::string name;
  std::vector<Exit> exits;
  /// The earlier room that the player first came from. Absent for the start.
  std::optional<Visit> reached_from = {};
  /// The name of the exit that they took from there. Empty if something else brought them.
  std::string reached_by = {};
  bool operator==(const ExploredRoom&) const = default;
};

/// The rooms that the player has stood in, and what they saw of the exits. It has no way to reach
/// the world, so whatever is given only this cannot peek.
struct ExploredWorld {
  /// The start comes first.
  std::vector<ExploredRoom> rooms;
  Visit here = 0;
  bool operator==(const ExploredWorld&) const = default;
};

}  // namespace dungeon
