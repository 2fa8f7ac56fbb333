#pragma once

#include "maze/knowledge.hpp"
#include "maze/maze_action.hpp"

namespace dungeon::maze {

enum class Reason { gather_arrows, explore, probe, gamble };

struct Advice {
  Action action;
  Reason reason;
  /// Whether the action may be fatal.
  bool risky = false;

  bool operator==(const Advice&) const = default;
};

/// The next action for a player whose game is still going on, from what they have perceived alone.
Advice advise(const Knowledge& knowledge);

}  // namespace dungeon::maze
