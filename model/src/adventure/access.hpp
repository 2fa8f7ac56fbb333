#pragma once

#include <utility>

#include "adventure/definition.hpp"
#include "dungeon/model/adventure/adventure.hpp"

namespace dungeon::adventure {

/// The one friend of the public types, so that what only the library needs is promised to nobody.
struct Access {
  static World world_from(Definition definition) {
    return World{std::make_shared<const Definition>(std::move(definition))};
  }
  static const Definition& definition_of(const World& world) { return *world.definition_; }

  static const Engine& engine_of(const Adventure& adventure) { return *adventure.engine_; }
};

}  // namespace dungeon::adventure
