#include "dungeon/model/adventure/adventure.hpp"

#include <utility>

#include "adventure/engine.hpp"

// The public faces of a definition and of an engine.
namespace dungeon {

World::World(std::shared_ptr<const adventure::Definition> definition)
    : definition_{std::move(definition)} {}

const std::string& World::title() const { return definition_->title; }

const std::string& World::name() const { return title().empty() ? definition_->file : title(); }

const std::string& World::author() const { return definition_->author; }

const std::string& World::introduction() const { return definition_->introduction; }

const std::string& World::text() const { return definition_->text; }

const std::vector<Diagnostic>& World::remarks() const { return definition_->remarks; }

std::vector<RoomSource> World::room_sources() const {
  std::vector<RoomSource> places;
  places.reserve(definition_->rooms.size());
  for (const adventure::RoomDefinition& room : definition_->rooms) {
    const auto [line, column] = definition_->source_map.position_of(room.place.node, text());
    places.push_back({room.name, line, column});
  }
  return places;
}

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
