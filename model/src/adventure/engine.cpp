#include "adventure/engine.hpp"

#include "adventure/action_list.hpp"
#include "adventure/observation.hpp"
#include "adventure/rules.hpp"
#include "adventure/turn.hpp"

namespace dungeon::adventure {

std::vector<Action> Engine::legal_actions() const { return listed_actions(*this); }

Engine::Turn Engine::apply(const Action& action) { return take_turn(*this, decide(*this, action)); }

Scene Engine::observe() const { return scene_of(*this); }

bool Engine::accepts(const Action& action) const { return !is_refusal(decide(*this, action)); }

void Engine::quit() {
  if (status() == Status::playing) {
    end(Status::quit);
  }
}

}  // namespace dungeon::adventure
