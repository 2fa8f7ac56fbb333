#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/world.hpp"

namespace dungeon {

/// Makes a new world out of another one and some additions, which may come in any order.
///
///     LoadedWorld larger = WorldBuilder{world}
///                              .add_room("attic", "Dust, and a skylight.")
///                              .add_exit("hall", "up", "attic")
///                              .add_exit("attic", "down", "hall")
///                              .add_item("attic", "telescope")
///                              .build();
class WorldBuilder {
 public:
  explicit WorldBuilder(World world);

  WorldBuilder& add_room(std::string_view name, std::string_view description);
  /// The exit leads one way. If it has a key, it starts locked.
  WorldBuilder& add_exit(std::string_view room, std::string_view direction,
                         std::string_view destination,
                         std::optional<std::string_view> key = std::nullopt);
  WorldBuilder& add_item(std::string_view room, std::string_view name,
                         std::string_view description = "");

  /// Writes the additions into the world's text and loads that, so the diagnostics are those of
  /// `load_world`. Adding to a room that does not exist is an error.
  LoadedWorld build() const;

 private:
  /// The JSON of one more entry for a room's list.
  struct Addition {
    std::string room;
    std::string list;
    std::string entry;
  };

  World world_;
  std::vector<std::string> rooms_;
  std::vector<Addition> additions_;
};

}  // namespace dungeon
