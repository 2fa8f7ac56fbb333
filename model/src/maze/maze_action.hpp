#pragma once

#include <compare>
#include <variant>
#include <vector>

#include "dungeon/model/maze/dungeon.hpp"

namespace dungeon::maze {

struct Walk {
  Move direction;
  auto operator<=>(const Walk&) const = default;
};
struct Shoot {
  Move direction;
  int distance;
  auto operator<=>(const Shoot&) const = default;
};
struct PickArrows {
  auto operator<=>(const PickArrows&) const = default;
};
struct PickTreasure {
  auto operator<=>(const PickTreasure&) const = default;
};

using Action = std::variant<Walk, Shoot, PickArrows, PickTreasure>;

namespace event {
struct Moved {
  Move direction;
};
/// Past an injured Otyugh.
struct Escaped {};
struct Eaten {};
struct Won {};
struct Shot {
  Shoot shot;
  ArrowHitOutcome outcome;
};
struct TookArrows {
  int count;
};
struct TookTreasure {
  Hoard treasure;
};
struct Refused {
  Refusal reason;
};
}  // namespace event

using Event = std::variant<event::Moved, event::Escaped, event::Eaten, event::Won, event::Shot,
                           event::TookArrows, event::TookTreasure, event::Refused>;

/// Does an action in any Dungeon, and tells what happened, in order. A refusal comes alone.
std::vector<Event> perform(const Action& action, Dungeon& dungeon);

inline bool was_refused(const std::vector<Event>& events) {
  return std::holds_alternative<event::Refused>(events.front());
}

}  // namespace dungeon::maze
