#pragma once

#include <compare>
#include <variant>

#include "dungeon/model/maze/move.hpp"

namespace dungeon {

/// What takes a turn in a dungeon.
namespace dungeon_action {

struct Walk {
  Move direction = Move::north;
  auto operator<=>(const Walk&) const = default;
};
struct Shoot {
  Move direction = Move::north;
  /// In caves, from 1 to `longest_shot`.
  int distance = 1;
  auto operator<=>(const Shoot&) const = default;
};
struct PickArrows {
  auto operator<=>(const PickArrows&) const = default;
};
struct PickTreasure {
  auto operator<=>(const PickTreasure&) const = default;
};

}  // namespace dungeon_action

using DungeonAction = std::variant<dungeon_action::Walk, dungeon_action::Shoot,
                                   dungeon_action::PickArrows, dungeon_action::PickTreasure>;

}  // namespace dungeon
