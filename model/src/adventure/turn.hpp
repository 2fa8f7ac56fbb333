#pragma once

#include "adventure/rules.hpp"
#include "playable.hpp"

namespace dungeon::adventure {

/// Carries out a decision, and lets time pass. A turn goes in this order, and once the game has
/// ended no more of it happens:
///
///  1. Running timers fall by one.
///  2. The action, and the responses that come after it.
///  3. The `on_enter` of a room that the player has come to. Being in the ending room wins.
///  4. Held items advance a stage, and so do those in the room, unless it was just entered.
///  5. The room's `each_turn`, unless it was just entered, and then the world's. Then 3 again.
Turn<Event, Change> take_turn(State& game, const Decision& decision);

}  // namespace dungeon::adventure
