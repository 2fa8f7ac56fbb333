#include "adventure/loading/ending.hpp"

#include <algorithm>
#include <vector>

namespace dungeon::adventure::loading {
namespace {

template <typename Wanted>
std::vector<Wanted> effects_of_type(const Definition& world) {
  std::vector<Wanted> found;
  for (const ActionDefinition& action : world.actions) {
    for (const Case& a_case : action.cases) {
      for (const Effect& effect : a_case.effects) {
        if (const auto* wanted = std::get_if<Wanted>(&effect)) {
          found.push_back(*wanted);
        }
      }
    }
  }
  return found;
}

}  // namespace

bool has_winning_action(const Definition& world) {
  return std::ranges::any_of(effects_of_type<effect::End>(world), &effect::End::wins);
}

bool may_reach(const Definition& world, RoomId goal) {
  std::vector<bool> opened_by_action(world.variables.size());
  for (const auto& opening : effects_of_type<effect::Set>(world)) {
    opened_by_action[opening.variable] = opened_by_action[opening.variable] || opening.value != 0;
  }
  std::vector<RoomId> pending{world.start};
  for (const auto& move : effects_of_type<effect::MovePlayer>(world)) {
    pending.push_back(move.room);
  }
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
