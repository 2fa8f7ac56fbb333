#pragma once

#include "dungeon/model/maze/dungeon.hpp"

namespace dungeon {

/// Something that lets a player play a Dungeon.
class DungeonController {
 public:
  virtual ~DungeonController() = default;

  /// Returns when the game has been won, lost or quit.
  virtual void play(Dungeon& dungeon) = 0;

 protected:
  DungeonController() = default;
  DungeonController(const DungeonController&) = default;
  DungeonController& operator=(const DungeonController&) = default;
};

}  // namespace dungeon
