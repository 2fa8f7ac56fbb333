#pragma once

#include <vector>

#include "adventure/moves.hpp"
#include "adventure/observation.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/turn.hpp"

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

  std::vector<Action> legal_actions() const {
    std::vector<Action> actions;
    for (const ResolvedAction& action : listed_actions(*this)) {
      actions.push_back(public_form(*this, action));
    }
    return actions;
  }
  Turn apply(const Action& action) { return take_turn(*this, decide(*this, action)); }
  Scene observe() const { return scene_of(*this); }
  bool accepts(const Action& action) const { return decide(*this, action).is_accepted(); }
  /// Ends a game that is being played. Quitting is not an action, and cannot be reverted.
  void quit() { end(status() == Status::playing ? Status::quit : status(), ending()); }
};

static_assert(Playable<Engine>);

}  // namespace dungeon::adventure
