// What a player does on a dungeon's map: explore, travel, follow a hint, pick up and mark.

#include <span>
#include <utility>

#include "maze/refusal.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

using Events = std::vector<DungeonEvent>;
using maze::error_for;

/// Adds an action to the group whose events these are.
void go_on(DungeonState& state, const DungeonAction& action, Events& events) {
  const Events more = state.act(action, !events.empty()).events;
  events.insert(events.end(), more.begin(), more.end());
}

std::vector<Place> marked_as_deadly(const DungeonState& state) {
  std::vector<Place> places;
  for (const auto& [place, mark] : state.marks()) {
    if (is_deadly(mark)) {
      places.push_back(place);
    }
  }
  return places;
}

std::optional<Error> out_of_play(const DungeonState& state, Place place) {
  if (state.status() != Status::playing) {
    return error_for(Refusal::game_over);
  }
  if (!state.knowledge().grid().contains(place)) {
    return error_for(Refusal::off_the_map);
  }
  return std::nullopt;
}

/// At least one move.
Expected<std::vector<Move>> route_for(const DungeonState& state, Place destination) {
  if (const std::optional<Error> error = out_of_play(state, destination)) {
    return *error;
  }
  const auto route = state.kind().route_to(state.game(), destination);
  if (!route) {
    return error_for(Refusal::no_known_way);
  }
  if (route->empty()) {
    return error_for(Refusal::already_there);
  }
  return *route;
}

Events walk(DungeonState& state, std::span<const Move> route) {
  Events events;
  for (auto step = route.begin(); step != route.end() && state.status() == Status::playing;
       ++step) {
    go_on(state, dungeon_action::Walk{*step}, events);
  }
  return events;
}

Events explore_from_here(DungeonState& state, bool joins_last_action) {
  const std::vector<Place> shunned = marked_as_deadly(state);
  Events events;
  while (state.status() == Status::playing) {
    const std::vector<DungeonAction> next = state.kind().explore_next(state.game(), shunned);
    if (next.empty()) {
      break;
    }
    for (const DungeonAction& action : next) {
      const Events more = state.act(action, joins_last_action || !events.empty()).events;
      events.insert(events.end(), more.begin(), more.end());
    }
  }
  return events;
}

Expected<Events> take_step(DungeonSession& hunt, const HuntStep& step) {
  switch (step.kind) {
    case HuntStep::Kind::explore: return hunt.explore();
    case HuntStep::Kind::enter: return hunt.travel(step.place);
    case HuntStep::Kind::shoot: break;
  }
  return hunt.shoot_from(step.aim);
}

}  // namespace

Expected<Events> DungeonSession::explore() {
  if (status() != Status::playing) {
    return error_for(Refusal::game_over);
  }
  Events events = explore_from_here(state_of(*this), false);
  if (events.empty()) {
    return error_for(Refusal::nothing_to_explore);
  }
  return events;
}

// Even at the start it begins no group, so the records do not take it for the player's first step.
Events DungeonSession::explore_as_well() { return explore_from_here(state_of(*this), true); }

Expected<Events> DungeonSession::travel(Place destination) {
  DungeonState& state = state_of(*this);
  const Expected<std::vector<Move>> route = route_for(state, destination);
  if (!route) {
    return route.error();
  }
  if (is_deadly(state.mark_at(destination))) {
    return error_for(Refusal::marked_as_deadly);
  }
  return walk(state, *route);
}

Expected<DungeonSession::Approach> DungeonSession::approach(Place destination) {
  DungeonState& state = state_of(*this);
  const Expected<std::vector<Move>> route = route_for(state, destination);
  if (!route) {
    return route.error();
  }
  return Approach{walk(state, std::span{*route}.first(route->size() - 1)), route->back()};
}

Expected<Events> DungeonSession::shoot_from(const AimedShot& aim) {
  DungeonState& state = state_of(*this);
  if (const std::optional<Error> error = out_of_play(state, aim.from)) {
    return *error;
  }
  const maze::Index from = state.knowledge().grid().index(aim.from.row, aim.from.column);
  if (state.knowledge().find(from) == nullptr) {
    return error_for(Refusal::not_visited);
  }
  if (const std::optional<Refusal> refusal =
          state.game().engine().refusal_of_shot(from, aim.shot.direction, aim.shot.distance)) {
    return error_for(*refusal);
  }
  const auto route = state.kind().route_to(state.game(), aim.from);
  if (!route) {
    return error_for(Refusal::no_known_way);
  }
  Events events = walk(state, *route);
  if (status() == Status::playing) {
    go_on(state, aim.shot, events);
  }
  return events;
}

DungeonSession::Outcome DungeonSession::follow(const DungeonHint& hint) {
  DungeonState& state = state_of(*this);
  if (hint.barred_by_mark && !hint.risky) {
    // It can only be refused if the hint is stale, and then there is no mark to lift.
    (void)mark(*hint.barred_by_mark, Mark::none);
  }
  if (hint.hunt) {
    Expected<Events> events = take_step(*this, *hint.hunt);
    return events ? Outcome{true, *std::move(events)}
                  : Outcome{false, {dungeon_event::Refused{events.error().refusal().value()}}};
  }
  Outcome whole = state.act(hint.action);
  for (bool goes_on = whole.accepted && hint.moves > 1; goes_on && status() == Status::playing;) {
    const DungeonHint next = state.kind().advise(state.game());
    if (next.place != hint.place || next.risky || leaves_treasure_behind(next.action) ||
        !std::holds_alternative<dungeon_action::Walk>(next.action)) {
      break;
    }
    const Outcome step = state.act(next.action, true);
    whole.events.insert(whole.events.end(), step.events.begin(), step.events.end());
    goes_on = step.accepted;
  }
  return whole;
}

Expected<Events> DungeonSession::pick_up_all() {
  if (status() != Status::playing) {
    return error_for(Refusal::game_over);
  }
  Events events;
  for (const DungeonAction& action : maze::pickups_at(observe().here)) {
    go_on(state_of(*this), action, events);
  }
  if (events.empty()) {
    return error_for(Refusal::nothing_to_pick_up);
  }
  return events;
}

Expected<Mark> DungeonSession::mark(Place place, Mark mark) {
  DungeonState& state = state_of(*this);
  if (const std::optional<Error> error = out_of_play(state, place)) {
    return *error;
  }
  const maze::Knowledge& known = state.knowledge();
  if (known.find(known.grid().index(place.row, place.column)) != nullptr) {
    return error_for(Refusal::already_visited);
  }
  const Mark before = state.mark_at(place);
  if (mark != before) {
    state.write(note::Marked{place, mark});
  }
  return before;
}

Mark DungeonSession::mark_at(Place place) const { return state_of(*this).mark_at(place); }

}  // namespace dungeon
