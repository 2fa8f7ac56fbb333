#pragma once

#include <vector>

#include "adventure/engine.hpp"

namespace dungeon::adventure {

/// What a player could get if nothing gained were ever lost and they could be everywhere they have
/// been at once. So what is false here is impossible in play, and what is true may still be.
struct Reach {
  std::vector<bool> rooms;
  std::vector<bool> open_exits;
  std::vector<bool> held_names;
  bool win = false;
};

/// Takes time linear in `count_parts`.
Reach reach_from(const Engine& game);

/// How many rooms, exits, keys, items, cases, conditions and effects the world has.
std::size_t count_parts(const Definition& world);

}  // namespace dungeon::adventure
