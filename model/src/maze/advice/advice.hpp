#pragma once

#include "maze/knowledge.hpp"
#include "maze/maze_action.hpp"

namespace dungeon::maze {

enum class Reason {
  gather_arrows,

  // Why a step into a new location is safe.
  no_smell,
  faint_smell,
  weak_smell_nearby,
  arrow_missed,
  arrow_killed,
  only_a_tunnel,
  no_placement_fits,

  // What a walk over safe, known ground leads to.
  towards_arrows,
  towards_unexplored,
  towards_stale_smell,
  towards_shot,
  towards_gamble,

  // Why to shoot.
  finish_injured,
  attack_possible_end,
  attack_blocker,
  probe_with_spare_arrow,
  probe,
  last_arrow,

  // What a risky step faces.
  gamble_on_empty,
  gamble_on_injured,
  hopeless,
};

struct Advice {
  Action action;
  Reason reason;
  /// Whether the action may be fatal.
  bool risky = false;
  /// For a reason `towards` something, how many moves away that is.
  int moves = 0;

  bool operator==(const Advice&) const = default;
};

/// The next action for a player whose game is still going on, from what they have perceived alone.
/// It is always accepted, and following it again and again ends the game.
Advice advise(const Knowledge& knowledge);

}  // namespace dungeon::maze
