#include "adventure/scope.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "adventure/matching_keys.hpp"

namespace dungeon::adventure {

bool has_light(const State& game) {
  const RoomDefinition& room = game.definition().rooms[game.room()];
  return game.has_light_at(in_inventory) || game.has_light_at(game.room()) ||
         std::ranges::any_of(room.shared_items,
                             [&](ItemId item) { return game.shines(item) && is_here(game, item); });
}

bool is_here(const State& game, ItemId item) {
  const ItemLocation location = game.items().location(item);
  return location == game.room() ||
         (is_room(location) &&
          std::ranges::binary_search(game.definition().items[item].also_in, game.room()));
}

bool is_at_hand(const State& game, ItemId item) {
  while (is_inside(game.items().location(item))) {
    item = holder_at(game.items().location(item));
    if (!shows_contents(game, item)) {
      return false;
    }
  }
  return is_held(game, item) || (is_here(game, item) && is_lit(game));
}

std::vector<ItemId> things_at_hand(const State& game) {
  // A stack, since containers may be nested too deeply for recursion.
  std::vector<ItemId> pending;
  const auto add_all_at = [&](ItemLocation location) {
    const std::vector<ItemId> ids = game.items().ids_at(location);
    pending.insert(pending.end(), ids.rbegin(), ids.rend());
  };
  if (is_lit(game)) {
    const std::vector<ItemId>& shared = game.definition().rooms[game.room()].shared_items;
    std::ranges::copy_if(shared, std::back_inserter(pending), [&](ItemId item) {
      return game.items().location(item) != game.room() && is_here(game, item);
    });
    std::ranges::reverse(pending);
    add_all_at(game.room());
  }
  add_all_at(in_inventory);

  std::vector<ItemId> things;
  things.reserve(pending.size());
  while (!pending.empty()) {
    things.push_back(pending.back());
    pending.pop_back();
    if (shows_contents(game, things.back())) {
      add_all_at(inside(things.back()));
    }
  }
  return things;
}

std::vector<ItemId> namesakes_at_hand(const State& game, NameId name) {
  // A name that many items share is looked for here, and not all over the world.
  constexpr std::size_t few = 8;
  std::vector<ItemId> found;
  if (const auto& namesakes = game.definition().namesakes[name]; namesakes.size() <= few) {
    std::ranges::copy_if(namesakes, std::back_inserter(found),
                         [&](ItemId item) { return is_at_hand(game, item); });
    return found;
  }
  std::ranges::copy_if(things_at_hand(game), std::back_inserter(found),
                       [&](ItemId item) { return game.index().name_of(item) == name; });
  std::ranges::sort(found);
  return found;
}

std::vector<ExitId> exits_in_sight(const State& game) {
  std::vector<ExitId> exits = game.definition().rooms[game.room()].exits;
  std::erase_if(exits, [&](ExitId exit) { return !is_exit_in_sight(game, exit); });
  return exits;
}

bool is_exit_in_sight(const State& game, ExitId exit) {
  const ExitDefinition& way = game.definition().exits[exit];
  return way.from == game.room() && (!way.shown || game.value(*way.shown) != 0);
}

std::optional<ExitId> exit_named(const State& game, std::string_view name) {
  const auto exit = game.index().exit(game.room(), name);
  return exit && is_exit_in_sight(game, *exit) ? exit : std::nullopt;
}

std::vector<ExitId> exits_opened_by(const State& game, std::string_view code) {
  std::vector<ExitId> exits;
  for (const auto key_of : {exact_code_key, code_key}) {
    const std::string given = key_of(code);
    exits = exits_in_sight(game);
    std::erase_if(exits, [&](ExitId exit) {
      const auto& wanted = game.definition().exits[exit].code;
      return !wanted || game.is_open(exit) || key_of(*wanted) != given;
    });
    if (!exits.empty()) {
      break;
    }
  }
  return exits;
}

bool awaits_code(const State& game) {
  const Definition& world = game.definition();
  return std::ranges::any_of(
             exits_in_sight(game),
             [&](ExitId exit) { return world.exits[exit].code && !game.is_open(exit); }) ||
         std::ranges::any_of(things_at_hand(game), [&](ItemId item) {
           return world.items[item].has_code && game.value(*world.items[item].unlocked) == 0;
         });
}

}  // namespace dungeon::adventure
