#include "loading.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/access.hpp"
#include "adventure/definition.hpp"

namespace dungeon::adventure::loading {
namespace {

std::string outline_items(const Definition& world, const std::vector<ItemId>& items) {
  std::string text;
  for (const ItemId id : items) {
    const ItemDefinition& item = world.items[id];
    text += fmt::format(" <{}{}{}>", item.name, item.description.words.empty() ? "" : ": ",
                        item.description.words);
  }
  return text;
}

std::string outline_exit(const Definition& world, const ExitDefinition& exit) {
  std::string text =
      fmt::format("  {} -> {}{}", exit.name, exit.to ? world.rooms[*exit.to].name : "nowhere",
                  world.variables[exit.open].initial != 0 ? "" : " locked");
  for (const NameId key : exit.keys) {
    text += outline_items(world, world.namesakes[key]);
  }
  return text + "\n";
}

}  // namespace

std::string one_room(std::string_view room, std::string_view world) {
  return fmt::format(
      R"({{"startingRoom": "A", "endingRoom": "A", "rooms": [{{"name": "A", {}}}], {}}})", room,
      world);
}

std::string listed(const LoadedWorld& loaded) {
  std::string text;
  bool any_error = false;
  for (const Diagnostic& diagnostic : loaded.diagnostics) {
    const bool is_error = diagnostic.severity == Diagnostic::Severity::error;
    any_error = any_error || is_error;
    text += fmt::format("{}{} at {}: {}", text.empty() ? "" : "\n", is_error ? "error" : "warning",
                        diagnostic.place, diagnostic.message);
  }
  CHECK(loaded.world.has_value() != any_error);
  return text;
}

std::string diagnostics_of(std::string_view bytes) { return listed(load_world(bytes)); }

World load_clean(std::string_view bytes) {
  const LoadedWorld loaded = load_world(bytes);
  REQUIRE(listed(loaded) == "");
  return loaded.world.value();
}

std::string outline(const World& world) {
  const Definition& definition = Access::definition_of(world);
  std::string text = fmt::format("from {} to {}{}\n", definition.rooms[definition.start].name,
                                 definition.rooms[definition.ending.value()].name,
                                 outline_items(definition, definition.held));
  for (const RoomDefinition& room : definition.rooms) {
    text += fmt::format("{} ({}){}\n", room.name, room.description.words,
                        outline_items(definition, room.items));
    for (const ExitId exit : room.exits) {
      text += outline_exit(definition, definition.exits[exit]);
    }
  }
  return text;
}

}  // namespace dungeon::adventure::loading
