#pragma once

#include <vector>

#include "adventure/loading/draft.hpp"
#include "adventure/loading/value.hpp"

// The readers of a world's parts, in an order in which each can refer to what came before.
namespace dungeon::adventure::loading {

/// Adds the items of a list to the draft, and returns them.
std::vector<ItemId> read_items(const Value& list, Draft& draft);

/// Adds the rooms and their items. Returns each room's list of directions, still unread.
std::vector<Value> read_rooms(const Value& list, Draft& draft);

/// Takes what `read_rooms` returned.
void read_exits(const std::vector<Value>& lists, Draft& draft);

void read_actions(const Value& list, Draft& draft);

std::vector<Synonym> read_synonyms(const Value& object);

}  // namespace dungeon::adventure::loading
