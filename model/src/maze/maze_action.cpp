#include "maze/maze_action.hpp"

#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

using Events = std::vector<Event>;

template <class Outcome, class Tell>
Events events_of(const Result<Outcome>& result, Tell tell) {
  if (const auto* refusal = std::get_if<Refusal>(&result)) {
    return {event::Refused{*refusal}};
  }
  return {tell(std::get<Outcome>(result))};
}

Events walk(Move direction, Dungeon& dungeon) {
  return events_of(dungeon.move_player(direction), [&](MoveOutcome outcome) {
    Events events{event::Moved{direction}};
    switch (outcome) {
      case MoveOutcome::moved: break;
      case MoveOutcome::escaped: events.emplace_back(event::Escaped{}); break;
      case MoveOutcome::eaten: events.emplace_back(event::Eaten{}); break;
      case MoveOutcome::fell: events.emplace_back(event::Fell{}); break;
    }
    if (dungeon.status() == Status::won) {
      events.emplace_back(event::Won{});
    }
    return events;
  });
}

Events shoot(Shoot shot, Dungeon& dungeon) {
  return events_of(dungeon.shoot(shot.direction, shot.distance), [&](ArrowHitOutcome outcome) {
    Events events{event::Shot{shot, outcome}};
    if (dungeon.status() == Status::won) {
      events.emplace_back(event::Won{});
    } else if (dungeon.status() == Status::lost) {
      events.emplace_back(event::TooFewArrows{});
    }
    return events;
  });
}

}  // namespace

std::vector<Event> perform(const Action& action, Dungeon& dungeon) {
  return std::visit(Overloaded{
                        [&](Walk step) { return walk(step.direction, dungeon); },
                        [&](Shoot shot) { return shoot(shot, dungeon); },
                        [&](PickArrows) {
                          return events_of(dungeon.pick_arrows(),
                                           [](int count) { return event::TookArrows{count}; });
                        },
                        [&](PickTreasure) {
                          return events_of(dungeon.pick_treasure(),
                                           [](Hoard found) { return event::TookTreasure{found}; });
                        },
                    },
                    action);
}

}  // namespace dungeon::maze
