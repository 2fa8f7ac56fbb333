#include "dungeon/model/adventure/world.hpp"

#include <utility>

#include "adventure/definition.hpp"

namespace dungeon {

World::World(std::shared_ptr<const adventure::Definition> definition)
    : definition_{std::move(definition)} {}

const std::string& World::title() const { return definition_->title; }

const std::string& World::text() const { return definition_->text; }

}  // namespace dungeon
