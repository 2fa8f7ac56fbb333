#include "adventure/loading/draft.hpp"

#include <fmt/format.h>

#include "adventure/loading/vocabulary.hpp"
#include "text/names.hpp"

namespace dungeon::adventure::loading {
namespace {

/// Null or blank, as against a value of the wrong type.
bool names_nothing(const Value& value) {
  return value.is_null() || (value.type() == JsonType::string && is_blank(*value.text()));
}

}  // namespace

std::optional<std::string_view> require_name(const Value& value, std::string_view what) {
  if (names_nothing(value)) {
    value.fail(fmt::format("this is {}; give the name of {}", value.is_null() ? "missing" : "empty",
                           what));
    return std::nullopt;
  }
  return value.text();
}

std::optional<std::string_view> name_or_skip(const Value& name, std::string_view part) {
  if (names_nothing(name)) {
    name.warn(fmt::format("this {} has no name, so it is skipped", part));
    return std::nullopt;
  }
  return name.text();
}

std::optional<RoomId> Draft::require_room(const Value& reference) {
  const auto name = require_name(reference, "a room");
  const auto room = name ? rooms.find(*name) : std::nullopt;
  if (name && !room) {
    reference.fail("there is no room " + cite(*name) + suggester.suggest(*name, rooms.names()));
  }
  return room;
}

std::optional<NameId> Draft::require_item(const Value& reference) {
  const auto name = require_name(reference, "an item");
  const auto item = name ? items.find(*name) : std::nullopt;
  if (name && !item) {
    reference.fail("there is no item " + cite(*name) + suggester.suggest(*name, items.names()));
  }
  return item;
}

std::optional<ExitId> Draft::require_exit(const Value& reference) {
  if (reference.type() != JsonType::object) {
    reference.fail_expecting("an object with 'room' and 'direction'");
    return std::nullopt;
  }
  const Fields fields{reference, exit_reference_fields};
  const auto room = require_room(fields["room"]);
  const auto name = require_name(fields["direction"], "a direction");
  if (!room || !name) {
    return std::nullopt;
  }
  const auto exit = exits.find({*room, text::fold(*name)});
  if (exit == exits.end()) {
    fields["direction"].fail(fmt::format("the room {} has no direction {}{}",
                                         cite(world.rooms[*room].name), cite(*name),
                                         suggester.suggest(*name, exit_names[*room])));
    return std::nullopt;
  }
  return exit->second;
}

}  // namespace dungeon::adventure::loading
