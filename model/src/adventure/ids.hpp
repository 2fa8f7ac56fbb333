#pragma once

#include <cstdint>
#include <limits>

// The parts of a world refer to each other by their indexes in its `Definition`.
namespace dungeon::adventure {

using RoomId = std::uint32_t;
using ExitId = std::uint32_t;
using ItemId = std::uint32_t;
using VariableId = std::uint32_t;
using ActionId = std::uint32_t;
using EndingId = std::uint32_t;

/// What a reference to an item means: all the items of that name, in file order. It is an index
/// into `Definition::namesakes`.
using NameId = std::uint32_t;

/// Where an item is: a RoomId, `inside` another item, or one of the three values below.
using ItemLocation = std::uint32_t;
inline constexpr ItemLocation in_inventory = std::numeric_limits<ItemLocation>::max();
inline constexpr ItemLocation out_of_play = in_inventory - 1;
/// Where a hidden item waits until it is revealed. It is out of play too.
inline constexpr ItemLocation concealed = in_inventory - 2;

/// In a container, on a supporter, or with a character.
constexpr ItemLocation inside(ItemId holder) { return (ItemLocation{1} << 31U) + holder; }
constexpr ItemId holder_at(ItemLocation location) { return location - inside(0); }

constexpr bool is_room(ItemLocation location) { return location < inside(0); }
constexpr bool is_inside(ItemLocation location) {
  return location >= inside(0) && location < concealed;
}
constexpr bool is_in_play(ItemLocation location) {
  return location != out_of_play && location != concealed;
}

}  // namespace dungeon::adventure
