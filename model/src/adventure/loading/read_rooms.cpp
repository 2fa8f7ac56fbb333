#include <fmt/format.h>

#include "adventure/loading/field_names.hpp"
#include "adventure/loading/readers.hpp"

namespace dungeon::adventure::loading {

std::vector<Value> read_rooms(const Value& list, PartialWorld& partial) {
  std::vector<Value> directions;
  directions.reserve(list.entry_count());
  partial.world.rooms.reserve(list.entry_count());
  list.for_each_entry([&](const Value& entry) {
    if (!entry.expect_object()) {
      return;
    }
    const Fields fields{entry, room_fields};
    const auto name = name_or_skip(fields["name"], "room");
    if (!name) {
      return;
    }
    if (const auto [first, is_new] = partial.rooms.add(*name); !is_new) {
      fields["name"].warn(fmt::format("there is already a room {} at {}, so this one is skipped",
                                      cite(*name), partial.world.rooms[first].place.path));
      return;
    }
    const auto id = static_cast<RoomId>(partial.world.rooms.size());
    const bool is_version_1 = entry.format_version() == 1;
    partial.world.rooms.push_back(
        {.name = std::string{*name},
         .description = is_version_1 ? fields["description"].text_or_empty() : "",
         .dark = !is_version_1 && fields["dark"].boolean() == true,
         .exits = {},
         .items = read_items(fields["items"], id, partial),
         .shared_items = {},
         .on_enter = {},
         .each_turn = {},
         .place = entry.place()});
    partial.read_dead_end(fields);
    directions.push_back(fields["directions"]);
    if (!is_version_1) {
      partial.unfinished_rooms.push_back(fields);
    }
  });
  if (directions.empty() && (list.is_null() || list.type() == JsonType::list)) {
    list.fail("the world has no rooms; it needs at least one, with a name");
  }
  return directions;
}

}  // namespace dungeon::adventure::loading
