#include "dungeon/model/adventure/world.hpp"

#include <utility>

#include "adventure/definition.hpp"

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

}  // namespace dungeon
