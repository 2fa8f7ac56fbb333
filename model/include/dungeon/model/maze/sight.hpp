#pragma once

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/exits.hpp"

namespace dungeon {

/// All that the player perceives where they stand.
struct Sight {
  Location here;
  Exits exits;
  Smell smell = Smell::none;
  Player player;

  bool has_loot() const { return here.has_treasure() || here.arrows() > 0; }
  bool operator==(const Sight&) const = default;
};

/// What the player of any Dungeon perceives now.
inline Sight sight_in(const Dungeon& dungeon) {
  Exits exits;
  for (const Move direction : dungeon.available_moves()) {
    exits.open(direction);
  }
  return {dungeon.current_location(), exits, dungeon.smell(), dungeon.player()};
}

}  // namespace dungeon
