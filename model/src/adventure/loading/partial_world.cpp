#include "adventure/loading/partial_world.hpp"

#include <fmt/format.h>

#include "adventure/loading/field_names.hpp"
#include "text/names.hpp"

namespace dungeon::adventure::loading {

ActionId add_action(Definition& world, ActionDefinition action) {
  world.actions.push_back(std::move(action));
  return static_cast<ActionId>(world.actions.size() - 1);
}

ActionId add_built_in(Definition& world, Conditions needs, std::vector<Case> cases,
                      const SourcePlace& place) {
  return add_action(world, {.phrases = {},
                            .cases = std::move(cases),
                            .place = place,
                            .built_in = true,
                            .needs = std::move(needs)});
}

bool PartialWorld::may_repeat(std::size_t values, const Value& cause) {
  constexpr std::size_t most_repeated = 500'000;
  const bool was_within = values_repeated <= most_repeated;
  values_repeated += was_within ? values : 0;
  if (was_within && values_repeated > most_repeated) {
    cause.loudly().fail(fmt::format(
        "written out for each item that they can mean, the world's slots and shared names are past "
        "the limit of {} values",
        most_repeated));
  }
  return values_repeated <= most_repeated;
}

void PartialWorld::read_dead_end(const Fields& fields) {
  // An older world may have a field of its own by this name, and must still load.
  const Value mark = fields["deadEnd"];
  if ((mark.format_version() < 3 ? mark.quietly() : mark).boolean() == true) {
    world.intended_dead_ends.insert(fields.object().node());
  }
}

std::optional<RoomId> PartialWorld::require_room(const Value& reference) {
  const auto name = require_name(reference, "a room");
  const auto room = name ? rooms.find(*name) : std::nullopt;
  if (name && !room) {
    reference.fail("there is no room " + cite(*name) + suggester.suggest(*name, rooms.names()));
  }
  return room;
}

std::optional<NameId> PartialWorld::require_item(const Value& reference) {
  const auto name = require_name(reference, "an item");
  const auto item = name ? items.find(*name) : std::nullopt;
  if (name && !item) {
    reference.fail("there is no item " + cite(*name) + suggester.suggest(*name, items.names()));
  }
  return item;
}

std::optional<ExitId> PartialWorld::require_exit(const Value& reference) {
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
