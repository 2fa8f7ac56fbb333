#pragma once

#include <span>
#include <variant>
#include <vector>

#include "dungeon/model/maze/actions.hpp"

namespace dungeon::maze {

using namespace dungeon_action;
namespace event = dungeon_event;
using Action = DungeonAction;
using Event = DungeonEvent;

/// Does an action in any Dungeon, and tells what happened, in order. A refusal comes alone.
std::vector<Event> perform(const Action& action, Dungeon& dungeon);

/// The actions that take all that lies there, after any that are given.
inline std::vector<Action> pickups_at(const Location& here, std::vector<Action> actions = {}) {
  if (here.arrows() > 0) {
    actions.emplace_back(PickArrows{});
  }
  if (here.has_treasure()) {
    actions.emplace_back(PickTreasure{});
  }
  return actions;
}

inline bool was_refused(std::span<const Event> events) {
  return std::holds_alternative<event::Refused>(events.front());
}

}  // namespace dungeon::maze
