#pragma once

#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/maze/sight.hpp"
#include "saving/check_value.hpp"
#include "saving/save_format.hpp"

// What a save's check values cover. Stored games depend on each fact and on their order, so a new
// rule adds its own only in a game that has it.
namespace dungeon {

CheckValue facts_of(const Origin& origin);
void add_facts(CheckValue& check, Status status);
void add_facts(CheckValue& check, const Sight& sight);
void add_facts(CheckValue& check, const Scene& scene);

}  // namespace dungeon
