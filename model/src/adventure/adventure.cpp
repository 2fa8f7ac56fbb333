#include "dungeon/model/adventure/adventure.hpp"

#include <utility>

#include "adventure/engine.hpp"

namespace dungeon {

Adventure::Adventure(World world)
    : engine_{std::make_unique<adventure::Engine>(std::move(world))} {}

Adventure::Adventure(const Adventure& other)
    : engine_{std::make_unique<adventure::Engine>(*other.engine_)} {}

Adventure& Adventure::operator=(const Adventure& other) { return *this = Adventure{other}; }

Adventure::Adventure(Adventure&& other) noexcept = default;
Adventure& Adventure::operator=(Adventure&& other) noexcept = default;
Adventure::~Adventure() = default;

const World& Adventure::world() const { return engine_->world(); }

Status Adventure::status() const { return engine_->status(); }

Scene Adventure::observe() const { return engine_->observe(); }

std::vector<AdventureAction> Adventure::legal_actions() const { return engine_->legal_actions(); }

Adventure::Outcome Adventure::apply(const AdventureAction& action) {
  auto turn = engine_->apply(action);
  return {turn.accepted, std::move(turn.events)};
}

void Adventure::quit() { engine_->quit(); }

}  // namespace dungeon
