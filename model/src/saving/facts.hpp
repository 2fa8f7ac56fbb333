#pragma once

#include <type_traits>

#include "adventure/game.hpp"
#include "dungeon/model/maze/sight.hpp"
#include "saving/check_value.hpp"
#include "saving/save_format.hpp"

// What a save's check values cover. Stored games depend on each fact and on their order, so a new
// rule adds its own only in a game that has it.
namespace dungeon {

CheckValue facts_of(const Origin& origin);
void add_facts(CheckValue& check, Status status);
void add_facts(CheckValue& check, const Sight& sight);

/// Adds what the player perceives.
void add_observation(CheckValue& check, const Playable auto& game) {
  add_facts(check, game.observe());
}
/// It reads the state, since making the scene would take most of a turn.
void add_observation(CheckValue& check, const adventure::Game& played);

/// Whether a grouped step's value covers the observation too. `take all` cannot afford a look at
/// the room for each thing in it, and the next step's value finds any difference.
template <class G>
inline constexpr bool observes_grouped_steps = !std::is_same_v<G, adventure::Game>;

}  // namespace dungeon
