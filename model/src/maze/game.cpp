#include "maze/game.hpp"

#include <utility>

#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

using Events = std::vector<Event>;

template <class Outcome, class Tell>
Events events_of(const Result<Outcome>& result, Tell tell) {
  const auto* refusal = std::get_if<Refusal>(&result);
  return {refusal != nullptr ? Event{event::Refused{*refusal}} : tell(std::get<Outcome>(result))};
}

Events walk(Move direction, Dungeon& dungeon) {
  const Result<MoveOutcome> result = dungeon.move_player(direction);
  Events events = events_of(result, [&](MoveOutcome) { return event::Moved{direction}; });
  switch (was_refused(events) ? MoveOutcome::moved : std::get<MoveOutcome>(result)) {
    case MoveOutcome::moved: break;
    case MoveOutcome::escaped: events.emplace_back(event::Escaped{}); break;
    case MoveOutcome::eaten: events.emplace_back(event::Eaten{}); break;
    case MoveOutcome::fell: events.emplace_back(event::Fell{}); break;
  }
  return events;
}

}  // namespace

std::vector<Event> perform(const Action& action, Dungeon& dungeon) {
  const Overloaded act{
      [&](Walk step) { return walk(step.direction, dungeon); },
      [&](Shoot shot) {
        return events_of(dungeon.shoot(shot.direction, shot.distance),
                         [&](ArrowHitOutcome outcome) { return event::Shot{shot, outcome}; });
      },
      [&](PickArrows) {
        return events_of(dungeon.pick_arrows(), [](int count) { return event::TookArrows{count}; });
      },
      [&](PickTreasure) {
        return events_of(dungeon.pick_treasure(),
                         [](Hoard all) { return event::TookTreasure{all}; });
      }};
  Events events = std::visit(act, action);
  const Status status = was_refused(events) ? Status::playing : dungeon.status();
  if (status == Status::won) {
    events.emplace_back(event::Won{});
  } else if (status == Status::lost && std::holds_alternative<Shoot>(action)) {
    events.emplace_back(event::TooFewArrows{});
  }
  return events;
}

Game::Game(SharedLayout layout)
    : model_{ModelAccess::model_of(std::move(layout))},
      knowledge_{engine().layout().settings, engine().sight(),
                 engine().layout().treasures_to_fetch(),
                 engine().is_hunt() ? &engine().layout().maze : nullptr} {}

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
  for (const Move direction : sight.player.arrows() > 0 ? sight.exits : Exits{}) {
    for (int distance = 1; distance <= longest_shot; ++distance) {
      if (knowledge_.given_map() == nullptr ||
          !engine().refusal_of_shot(engine().position(), direction, distance)) {
        actions.emplace_back(Shoot{direction, distance});
      }
    }
  }
  return pickups_at(sight.here, std::move(actions));
}

[[gnu::flatten]] Game::Turn Game::apply(const Action& action) {
  std::vector<Event> events = perform(action, model_);
  if (was_refused(events)) {
    return {false, std::move(events), {}};
  }
  const Change change{engine().last_change(),
                      knowledge_.learn(events, sight_after(events.front()))};
  smell_afresh_after(change);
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
  smell_afresh_after(change);
}

/// In a hunt a kill brings every smell up to date, which saves only a walk.
void Game::smell_afresh_after(const Change& change) {
  if (change.in_knowledge.killed && engine().is_hunt()) {
    knowledge_.smell_afresh([&](Index at) { return engine().smell(at); });
  }
}

}  // namespace dungeon::maze
