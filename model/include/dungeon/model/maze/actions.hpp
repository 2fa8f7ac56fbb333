#pragma once

#include <compare>
#include <variant>

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/place.hpp"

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

/// What an action in a dungeon comes to. Events tell only of what the player can perceive.
namespace dungeon_event {
struct Moved {
  Move direction;
  bool operator==(const Moved&) const = default;
};
/// Past an injured Otyugh.
struct Escaped {
  bool operator==(const Escaped&) const = default;
};
struct Eaten {
  bool operator==(const Eaten&) const = default;
};
/// Into a pit.
struct Fell {
  bool operator==(const Fell&) const = default;
};
/// After a miss in a hunt, which is then lost.
struct TooFewArrows {
  bool operator==(const TooFewArrows&) const = default;
};
struct Won {
  bool operator==(const Won&) const = default;
};
struct Shot {
  dungeon_action::Shoot shot;
  ArrowHitOutcome outcome;
  bool operator==(const Shot&) const = default;
};
struct TookArrows {
  int count;
  bool operator==(const TookArrows&) const = default;
};
struct TookTreasure {
  Hoard treasure;
  bool operator==(const TookTreasure&) const = default;
};
struct Refused {
  Refusal reason;
  bool operator==(const Refused&) const = default;
};
}  // namespace dungeon_event

using DungeonEvent =
    std::variant<dungeon_event::Moved, dungeon_event::Escaped, dungeon_event::Eaten,
                 dungeon_event::Won, dungeon_event::Shot, dungeon_event::TookArrows,
                 dungeon_event::TookTreasure, dungeon_event::Refused, dungeon_event::Fell,
                 dungeon_event::TooFewArrows>;

}  // namespace dungeon
