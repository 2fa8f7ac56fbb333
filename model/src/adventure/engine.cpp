#include "adventure/engine.hpp"

#include "adventure/moves.hpp"
#include "adventure/observation.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/turn.hpp"

namespace dungeon::adventure {

std::vector<Action> Engine::legal_actions() const {
  std::vector<Action> actions;
  for (const ResolvedAction& action : listed_actions(*this)) {
    actions.push_back(public_form(*this, action));
  }
  return actions;
}

Engine::Turn Engine::apply(const Action& action) { return take_turn(*this, decide(*this, action)); }

Scene Engine::observe() const { return scene_of(*this); }

bool Engine::accepts(const Action& action) const { return decide(*this, action).is_accepted(); }

void Engine::quit() {
  if (status() == Status::playing) {
    end(Status::quit);
  }
}

}  // namespace dungeon::adventure
