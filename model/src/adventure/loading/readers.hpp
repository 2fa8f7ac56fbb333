#pragma once

#include <vector>

#include "adventure/loading/partial_world.hpp"
#include "adventure/loading/value.hpp"

// The readers of a world's parts, in an order in which each can refer to what came before.
namespace dungeon::adventure::loading {

/// Adds the items of a list to the draft. Returns those that start at the location, in sight.
std::vector<ItemId> read_items(const Value& list, ItemLocation location, PartialWorld& partial);

std::vector<std::string> read_aliases(const Value& list);

/// Adds the item that stands in an exit of a room.
std::optional<ItemId> read_door(const Value& entry, RoomId room, bool hidden,
                                PartialWorld& partial);

/// Adds the rooms and their items. Returns each room's list of directions, still unread.
std::vector<Value> read_rooms(const Value& list, PartialWorld& partial);

/// Takes what `read_rooms` returned.
void read_exits(const std::vector<Value>& lists, PartialWorld& partial);

/// The fields that an item and a direction have in common.
Lock read_lock(const Fields& fields, PartialWorld& partial);

/// Reads what rooms, items and the world say and do, `customActions` included.
void read_behaviour(const Fields& world, PartialWorld& partial);

class ResponseReader;
void read_actions(const Value& list, ResponseReader& responses, PartialWorld& partial);

std::vector<Synonym> read_synonyms(const Value& object);

}  // namespace dungeon::adventure::loading
