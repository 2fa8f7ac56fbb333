#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "adventure/state.hpp"

// What the player can see and touch where they stand.
namespace dungeon::adventure {

/// Whether something that would be at hand in the light is giving some.
bool has_light(const State& game);
inline bool is_lit(const State& game) {
  return !game.definition().rooms[game.room()].dark || has_light(game);
}

/// Directly in the inventory, and not inside something that is.
inline bool is_held(const State& game, ItemId item) {
  return game.items().location(item) == in_inventory;
}

/// Directly in the player's room, or shared with it as doors are.
bool is_here(const State& game, ItemId item);

/// Whether a room that it lies in lists it.
inline bool is_listed(const State& game, ItemId id) {
  const ItemDefinition& item = game.definition().items[id];
  return !item.scenery || (item.has_been_held && game.value(*item.has_been_held) != 0);
}

inline bool shows_contents(const State& game, ItemId item) { return game.shows_contents(item); }

/// Held, or here in the light, or in or on something at hand that shows its contents.
bool is_at_hand(const State& game, ItemId item);

/// What is held comes first. Each list is in order of arrival, and contents follow their holder.
std::vector<ItemId> things_at_hand(const State& game);

/// Those of one name, in file order.
std::vector<ItemId> namesakes_at_hand(const State& game, NameId name);

/// The exits of the room that are not hidden. They can be found in the dark.
std::vector<ExitId> exits_in_sight(const State& game);
bool is_exit_in_sight(const State& game, ExitId exit);
std::optional<ExitId> exit_named(const State& game, std::string_view name);

/// The locked exits in sight that have a code: just as it is given, or else but for its quotes.
std::vector<ExitId> exits_opened_by(const State& game, std::string_view code);

/// Whether an exit in sight or an item at hand is locked with a code.
bool awaits_code(const State& game);

}  // namespace dungeon::adventure
