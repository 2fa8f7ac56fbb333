#include "dungeon/model/adventure/world_builder.hpp"

#include <utility>

#include <fmt/format.h>

#include "adventure/loading/world_editor.hpp"

namespace dungeon {

using adventure::loading::json_string;
using adventure::loading::WorldEditor;

WorldBuilder::WorldBuilder(World world) : world_{std::move(world)} {}

WorldBuilder& WorldBuilder::add_room(std::string_view name, std::string_view description) {
  rooms_.push_back(fmt::format(R"({{"name": {}, "description": {}}})", json_string(name),
                               json_string(description)));
  return *this;
}

WorldBuilder& WorldBuilder::add_exit(std::string_view room, std::string_view direction,
                                     std::string_view destination,
                                     std::optional<std::string_view> key) {
  const std::string lock =
      key ? fmt::format(R"(, "enabled": false, "validKeyNames": [{}])", json_string(*key)) : "";
  additions_.push_back({std::string{room}, "directions",
                        fmt::format(R"({{"directionName": {}, "room": {}{}}})",
                                    json_string(direction), json_string(destination), lock)});
  return *this;
}

WorldBuilder& WorldBuilder::add_item(std::string_view room, std::string_view name,
                                     std::string_view description) {
  additions_.push_back({std::string{room}, "items",
                        fmt::format(R"({{"name": {}, "description": {}}})", json_string(name),
                                    json_string(description))});
  return *this;
}

LoadedWorld WorldBuilder::build() const {
  WorldEditor with_rooms{world_.text()};
  for (const std::string& room : rooms_) {
    with_rooms.add_room(room);
  }

  WorldEditor editor{with_rooms.edited_text()};
  adventure::loading::Suggester suggester;
  std::vector<Diagnostic> errors;
  for (const Addition& addition : additions_) {
    if (const auto room = editor.rooms().find(addition.room)) {
      editor.add_to_room(*room, addition.list, addition.entry);
    } else {
      errors.push_back(
          {Diagnostic::Severity::error, "$.rooms",
           fmt::format("there is no room {} to add {} to{}", adventure::cite(addition.room),
                       addition.list, suggester.suggest(addition.room, editor.rooms().names()))});
    }
  }
  if (!errors.empty()) {
    return {std::nullopt, std::move(errors)};
  }
  return load_world(editor.edited_text());
}

}  // namespace dungeon
