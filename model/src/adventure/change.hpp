#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "adventure/ids.hpp"

// Each record holds just enough to put back what one step of a turn altered.
namespace dungeon::adventure {

namespace change {

struct PlayerMoved {
  RoomId from;
  /// The room before `from`.
  std::optional<RoomId> previous;
};

struct ItemMoved {
  ItemId item;
  ItemLocation from;
  std::uint32_t arrival;
};

/// Every thing at the location aged by one.
struct Ticked {
  ItemLocation location;
};

struct VariableSet {
  VariableId variable;
  std::int32_t before;
};

/// Every timer that still has turns left has lost one. It is one record however many there are.
struct CountedDown {};

struct Ended {};

}  // namespace change

using Change = std::variant<change::PlayerMoved, change::ItemMoved, change::Ticked,
                            change::VariableSet, change::CountedDown, change::Ended>;

static_assert(sizeof(Change) <= 16, "history keeps every change of a game");

}  // namespace dungeon::adventure
