#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "adventure/definition.hpp"
#include "adventure/whereabouts.hpp"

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
  Location from;
  std::uint32_t position;
};

/// Every thing at the location aged by one.
struct Ticked {
  Location location;
};

struct ExitOpened {
  ExitId exit;
};

struct FlagFlipped {
  FlagId flag;
};

struct Ended {};

}  // namespace change

using Change = std::variant<change::PlayerMoved, change::ItemMoved, change::Ticked,
                            change::ExitOpened, change::FlagFlipped, change::Ended>;

static_assert(sizeof(Change) <= 16, "history keeps every change of a game");

}  // namespace dungeon::adventure
