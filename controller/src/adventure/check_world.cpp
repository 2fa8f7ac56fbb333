#include "dungeon/controller/adventure/check_world.hpp"

#include <optional>
#include <span>

#include "dungeon/controller/interpreter.hpp"

namespace dungeon {

WorldReport check_world(const World& world) {
  // Most worlds have no route to spell, and a large one is slow to start.
  std::optional<AdventureSession> start;
  const auto spell = [&](std::span<const AdventureAction> actions) {
    return spell_walkthrough(start ? *start : start.emplace(world), actions);
  };
  return adventure::report_on(world, analyse_world(world), spell);
}

}  // namespace dungeon
