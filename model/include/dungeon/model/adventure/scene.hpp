#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dungeon {

/// What the player of an adventure perceives where they stand.
struct Scene {
  struct Exit {
    std::string name;
    bool open = true;
    /// Whether it leads to the room that the player was in last.
    bool leads_back = false;
    bool operator==(const Exit&) const = default;
  };

  struct Item {
    std::string name;
    /// Its present stage's line. Empty if it has no stages.
    std::string line;
    /// What examining it says. Empty if the author gave none.
    std::string description = {};
    /// Absent if the author left it to the rules of grammar, and empty for a proper name.
    std::optional<std::string> article = {};
    bool plural = false;
    /// Absent unless it opens and closes.
    std::optional<bool> open = {};
    /// Absent unless it has a switch.
    std::optional<bool> on = {};
    bool worn = false;
    /// Whether its contents are on it, and not in it.
    bool supporter = false;
    /// Those that can be seen.
    std::vector<Item> contents = {};
    bool operator==(const Item&) const = default;
  };

  struct Points {
    std::int32_t points = 0;
    std::int32_t most = 0;
    bool operator==(const Points&) const = default;
  };

  std::string room;
  std::string description;
  /// In the order of the world's file.
  std::vector<Exit> exits;
  /// Both lists are in order of arrival.
  std::vector<Item> items;
  std::vector<Item> inventory;
  /// What is here to be examined but is not listed, such as doors.
  std::vector<Item> scenery = {};
  /// Then there is no description, and no items or scenery.
  bool dark = false;
  /// Absent if the world gives no points.
  std::optional<Points> score = {};
  /// The name of the ending that the game has come to, if it has one.
  std::string ending = {};
  /// What the player may answer in a conversation. A `Phrase` of the same words picks one.
  std::vector<std::string> replies = {};

  bool operator==(const Scene&) const = default;
};

}  // namespace dungeon
