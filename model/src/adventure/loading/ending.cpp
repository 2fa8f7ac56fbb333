#include "adventure/loading/ending.hpp"

#include <algorithm>
#include <vector>

namespace dungeon::adventure::loading {

void for_each_effect(const Definition& world, const std::function<void(const Effect&)>& visit) {
  for (const ActionDefinition& action : world.actions) {
    for (const Case& one : action.cases) {
      std::ranges::for_each(one.effects, std::cref(visit));
    }
  }
}

bool has_winning_action(const Definition& world) {
  bool wins = false;
  for_each_effect(world, [&](const Effect& effect) {
    const auto* end = std::get_if<effect::End>(&effect);
    wins = wins || (end != nullptr && end->wins);
  });
  return wins;
}

bool may_reach(const Definition& world, RoomId goal) {
  std::vector<bool> opened_by_action(world.variables.size());
  std::vector<RoomId> pending{world.start};
  for_each_effect(world, [&](const Effect& effect) {
    if (const auto* set = std::get_if<effect::Set>(&effect); set != nullptr && set->value != 0) {
      opened_by_action[set->variable] = true;
    } else if (const auto* move = std::get_if<effect::MovePlayer>(&effect)) {
      pending.push_back(move->room);
    }
  });
  std::vector<bool> reached(world.rooms.size());
  while (!pending.empty()) {
    const RoomId room = pending.back();
    pending.pop_back();
    if (reached[room]) {
      continue;
    }
    reached[room] = true;
    for (const ExitId id : world.rooms[room].exits) {
      const ExitDefinition& exit = world.exits[id];
      if (exit.to && (world.starts_open(id) || !exit.keys.empty() || exit.code ||
                      opened_by_action[exit.open])) {
        pending.push_back(*exit.to);
      }
    }
  }
  return reached[goal];
}

}  // namespace dungeon::adventure::loading
