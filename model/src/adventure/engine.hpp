#pragma once

#include <vector>

#include "adventure/state.hpp"
#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "playable.hpp"

namespace dungeon::adventure {

/// A state that is played by the rules. rules.hpp decides what an action comes to, and turn.hpp
/// carries it out. A turn costs what is at hand, and not the size of the world.
class Engine : public State {
 public:
  using Action = adventure::Action;
  using Event = adventure::Event;
  using Change = adventure::Change;
  using Observation = Scene;
  using Turn = dungeon::Turn<Event, Change>;

  using State::State;

  std::vector<Action> legal_actions() const;
  Turn apply(const Action& action);
  Scene observe() const;

  /// Whether `apply` would accept the action.
  bool accepts(const Action& action) const;
  /// Ends a game that is being played. Quitting is not an action, and cannot be reverted.
  void quit();
};

static_assert(Playable<Engine>);

}  // namespace dungeon::adventure
