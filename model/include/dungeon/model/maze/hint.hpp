#pragma once

#include "dungeon/model/maze/actions.hpp"

namespace dungeon {

/// Why a hint suggests what it does.
enum class HintReason {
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

struct DungeonHint {
  DungeonAction action;
  HintReason reason;
  /// Whether the action may be fatal.
  bool risky = false;
  /// For a reason `towards` something, how many moves away that is.
  int moves = 0;

  bool operator==(const DungeonHint&) const = default;
};

}  // namespace dungeon
