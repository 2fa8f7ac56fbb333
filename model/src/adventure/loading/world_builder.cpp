#include "dungeon/model/adventure/world_builder.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "adventure/loading/text_editor.hpp"
#include "text/json_string.hpp"

namespace dungeon {

namespace loading = adventure::loading;
using text::json_string;

namespace {

/// Appends to a list in any of its forms: absent, null, a list, or one entry in its place.
void append_entries(loading::TextEditor& editor, const loading::Fields& object,
                    std::string_view name, const std::vector<std::string>& entries) {
  const loading::Value list = object[name];
  const std::string added = fmt::format("{}", fmt::join(entries, ", "));
  const std::size_t begin = list.place().node;
  const std::size_t end = editor.end_of(list);
  if (list.is_absent()) {
    editor.replace(end - 1, end - 1, fmt::format(R"(, "{}": [{}])", name, added));
  } else if (list.type() == loading::JsonType::list) {
    editor.replace(end - 1, end - 1, (list.entry_count() == 0 ? "" : ", ") + added);
  } else {
    const std::string first =
        list.is_null() ? "" : editor.written().substr(begin, end - begin) + ", ";
    editor.replace(begin, end, '[' + first + added + ']');
  }
}

}  // namespace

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
  loading::TextEditor with_rooms{world_.text()};
  if (!rooms_.empty()) {
    append_entries(with_rooms, with_rooms.world(), "rooms", rooms_);
  }
  loading::TextEditor editor{with_rooms.edited()};
  loading::NameIndex names;
  std::vector<loading::Fields> rooms;
  for_each_object(editor.world()["rooms"], loading::room_fields, [&](const loading::Fields& room) {
    if (const auto name = room["name"].name_or_skip("room"); name && names.add(*name).second) {
      rooms.push_back(room);
    }
  });
  loading::Suggester suggester;
  std::vector<Diagnostic> errors;
  std::map<std::pair<loading::NameIndex::Id, std::string>, std::vector<std::string>> lists;
  for (const auto& [room, list, entry] : additions_) {
    if (const auto id = names.find(room)) {
      lists[{*id, list}].push_back(entry);
    } else {
      errors.push_back({Diagnostic::Severity::error, "$.rooms",
                        fmt::format("there is no room {} to add {} to{}", adventure::cite(room),
                                    list, suggester.suggest(room, names.names()))});
    }
  }
  for (const auto& [list, entries] : lists) {
    append_entries(editor, rooms[list.first], list.second, entries);
  }
  const std::string file = world_.name() + ".json";
  return errors.empty() ? load_world(editor.edited(), file)
                        : LoadedWorld{std::nullopt, std::move(errors)};
}

}  // namespace dungeon
