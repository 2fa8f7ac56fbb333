#include "maze/game.hpp"

#include <utility>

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

Game::Game(SharedLayout layout)
    : model_{ModelAccess::model_of(std::move(layout))},
      knowledge_{engine().layout().settings, engine().sight(),
                 engine().layout().treasures_to_fetch()} {}

std::vector<Action> Game::legal_actions() const {
  std::vector<Action> actions;
  if (status() != Status::playing) {
    return actions;
  }
  constexpr std::size_t most_actions = (all_moves.size() * (1 + longest_shot)) + 2;
  actions.reserve(most_actions);
  const Sight& sight = knowledge_.sight();
  for (const Move direction : sight.exits) {
    actions.emplace_back(Walk{direction});
  }
  const bool is_hunt = engine().is_hunt();
  for (const Move direction : sight.player.arrows() > 0 ? sight.exits : Exits{}) {
    for (int distance = 1; distance <= longest_shot; ++distance) {
      if (!is_hunt || !engine().refusal_of_shot(engine().position(), direction, distance)) {
        actions.emplace_back(Shoot{direction, distance});
      }
    }
  }
  if (sight.here.arrows() > 0) {
    actions.emplace_back(PickArrows{});
  }
  if (sight.here.has_treasure()) {
    actions.emplace_back(PickTreasure{});
  }
  return actions;
}

[[gnu::flatten]] Game::Turn Game::apply(const Action& action) {
  std::vector<Event> events = perform(action, model_);
  if (was_refused(events)) {
    return {false, std::move(events), {}};
  }
  const Change change{engine().last_change(),
                      knowledge_.learn(events, sight_after(events.front()))};
  return {true, std::move(events), {change}};
}

Sight Game::sight_after(const Event& event) const {
  // Only a kill changes a smell.
  const Visited* before = knowledge_.find(engine().position());
  const auto* shot = std::get_if<event::Shot>(&event);
  const bool killed = shot != nullptr && shot->outcome == ArrowHitOutcome::killed;
  const bool smells_as_before =
      before != nullptr && !killed && before->kills_when_smelt == knowledge_.kills();
  return smells_as_before ? engine().sight_with(before->smell) : engine().sight();
}

void Game::revert(const Change& change) {
  ModelAccess::engine_of(model_).revert(change.in_dungeon);
  knowledge_.forget(change.in_knowledge, engine().sight());
}

}  // namespace dungeon::maze
