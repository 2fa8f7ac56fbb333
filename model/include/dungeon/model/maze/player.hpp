#pragma once

#include "dungeon/model/maze/loot.hpp"

namespace dungeon {

/// A snapshot of what the player carries.
class Player : public Loot {
 public:
  using Loot::Loot;
  bool operator==(const Player&) const = default;
};

}  // namespace dungeon
