#include "adventure/scope.hpp"

#include <algorithm>
#include <iterator>

namespace dungeon::adventure {
namespace {

/// What is held and, if asked, what is in the room, with all the contents that they show.
std::vector<ItemId> things_in_reach(const State& game, bool in_room_too) {
  // A stack, since containers may be nested too deeply for recursion.
  std::vector<ItemId> pending;
  const auto add_all_at = [&](ItemLocation location) {
    const std::vector<ItemId> ids = game.items().ids_at(location);
    pending.insert(pending.end(), ids.rbegin(), ids.rend());
  };
  if (in_room_too) {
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

bool is_shown(const State& game, ExitId exit) {
  const auto& shown = game.definition().exits[exit].shown;
  return !shown || game.value(*shown) != 0;
}

}  // namespace

bool is_lit(const State& game) {
  const Definition& world = game.definition();
  return !world.rooms[game.room()].dark ||
         std::ranges::any_of(things_in_reach(game, true), [&](ItemId id) {
           const ItemDefinition& item = world.items[id];
           return item.gives_light && (!item.on || game.value(*item.on) != 0);
         });
}

bool is_here(const State& game, ItemId item) {
  const ItemLocation location = game.items().location(item);
  return location == game.room() ||
         (is_room(location) &&
          std::ranges::binary_search(game.definition().items[item].also_in, game.room()));
}

bool shows_contents(const State& game, ItemId item) {
  using enum ItemDefinition::Holds;
  const ItemDefinition& holder = game.definition().items[item];
  return holder.holds == on_top ||
         (holder.holds == inside && (!holder.open || game.value(*holder.open) != 0));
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
  return things_in_reach(game, is_lit(game));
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
                       [&](ItemId item) { return game.lexicon().name_of(item) == name; });
  std::ranges::sort(found);
  return found;
}

std::vector<ExitId> exits_in_sight(const State& game) {
  std::vector<ExitId> exits = game.definition().rooms[game.room()].exits;
  std::erase_if(exits, [&](ExitId exit) { return !is_shown(game, exit); });
  return exits;
}

std::optional<ExitId> exit_named(const State& game, std::string_view name) {
  const auto exit = game.lexicon().exit(game.room(), name);
  return exit && is_shown(game, *exit) ? exit : std::nullopt;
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
