#pragma once

#include <concepts>
#include <vector>

#include "dungeon/model/status.hpp"

namespace dungeon {

/// What came of one action.
template <class Event, class Change, class Changes = std::vector<Change>>
struct Turn {
  /// False if the action was refused: then an event says why, and `changes` means nothing.
  bool accepted = false;
  std::vector<Event> events;
  /// Reverting these, last first, takes the action back. History keeps them, so they are small.
  Changes changes;
};

/// The contract that both kinds of game meet. History, saving and the JSON mode are written once
/// against it; each kind adds only how its actions and observations are spelt.
template <class G>
concept Playable = requires(G game, const G& seen, const typename G::Action& action,
                            const typename G::Change& change) {
  /// Every action that would be accepted now, but for those that are the player's to discover.
  { seen.legal_actions() } -> std::same_as<std::vector<typename G::Action>>;
  { game.apply(action) } -> std::same_as<typename G::Turn>;
  { game.revert(change) };
  { seen.status() } -> std::same_as<Status>;
  /// What the player perceives where they stand, and nothing else.
  { seen.observe() } -> std::same_as<typename G::Observation>;
};

}  // namespace dungeon
