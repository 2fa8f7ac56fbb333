#pragma once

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
    bool operator==(const Item&) const = default;
  };

  std::string room;
  std::string description;
  /// In the order of the world's file.
  std::vector<Exit> exits;
  /// Both lists are in order of arrival.
  std::vector<Item> items;
  std::vector<Item> inventory;

  bool operator==(const Scene&) const = default;
};

}  // namespace dungeon
