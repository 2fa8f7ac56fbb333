// What a player does on a dungeon's map: explore, travel, follow a hint, pick up and mark.

#include <span>
#include <utility>

#include "maze/advice/routes.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

using Events = std::vector<DungeonEvent>;

/// Adds an action to the group whose events these are, which may join the action before it.
bool go_on(DungeonState& state, const DungeonAction& action, Events& events, bool joins = false) {
  const DungeonSession::Outcome more = state.act(action, joins || !events.empty());
  events.insert(events.end(), more.events.begin(), more.events.end());
  return more.accepted;
}

Error refused_at(Place place, Refusal reason, const DungeonState& state) {
  const maze::Grid grid = state.knowledge().grid();
  return Error{reason, place.row, place.column, grid.rows - 1, grid.columns - 1};
}

std::optional<Refusal> out_of_play(const DungeonState& state, Place place) {
  if (state.status() != Status::playing) {
    return Refusal::game_over;
  }
  return state.knowledge().grid().contains(place) ? std::nullopt
                                                  : std::optional{Refusal::off_the_map};
}

bool is_visited(const DungeonState& state, Place place) {
  return state.knowledge().find(state.knowledge().grid().index(place)) != nullptr;
}

/// At least one move.
Expected<std::vector<Move>> route_for(const DungeonState& state, Place destination) {
  if (const std::optional<Refusal> refusal = out_of_play(state, destination)) {
    return refused_at(destination, *refusal, state);
  }
  const auto route = maze::route_to(state.knowledge(), destination);
  if (!route || route->empty()) {
    return refused_at(destination, route ? Refusal::already_there : Refusal::no_known_way, state);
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
  std::vector<Place> shunned;
  for (const auto& [place, mark] : state.marks) {
    if (is_deadly(mark)) {
      shunned.push_back(place);
    }
  }
  Events events;
  for (bool goes_on = true; goes_on && state.status() == Status::playing;) {
    goes_on = false;
    for (const DungeonAction& action : state.kind.explore_next(state.knowledge(), shunned)) {
      goes_on = go_on(state, action, events, joins_last_action);
    }
  }
  return events;
}

/// `for_nothing` is the refusal if there are none in a game that is going on.
Expected<Events> unless_empty(Events events, Refusal for_nothing, Status status) {
  if (events.empty()) {
    return Error{status == Status::playing ? for_nothing : Refusal::game_over};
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
  Events events = explore_from_here(state_of(*this), false);
  return unless_empty(std::move(events), Refusal::nothing_to_explore, status());
}

// Even at the start it begins no group, so the records do not take it for the player's first step.
Events DungeonSession::explore_as_well() { return explore_from_here(state_of(*this), true); }

Expected<Events> DungeonSession::travel(Place destination) {
  const Expected<std::vector<Move>> route = route_for(state_of(*this), destination);
  if (route && !is_deadly(mark_at(destination))) {
    return walk(state_of(*this), *route);
  }
  return route ? refused_at(destination, Refusal::marked_as_deadly, state_of(*this))
               : route.error();
}

Expected<DungeonSession::Approach> DungeonSession::approach(Place destination) {
  const Expected<std::vector<Move>> route = route_for(state_of(*this), destination);
  if (!route) {
    return route.error();
  }
  return Approach{walk(state_of(*this), std::span{*route}.first(route->size() - 1)), route->back()};
}

Expected<Events> DungeonSession::shoot_from(const AimedShot& aim) {
  DungeonState& state = state_of(*this);
  std::optional<Refusal> refusal = out_of_play(state, aim.from);
  if (!refusal) {
    const maze::Index from = state.knowledge().grid().index(aim.from);
    refusal = is_visited(state, aim.from) ? state.game().engine().refusal_of_shot(
                                                from, aim.shot.direction, aim.shot.distance)
                                          : Refusal::not_visited;
  }
  const auto route = refusal ? std::nullopt : maze::route_to(state.knowledge(), aim.from);
  if (!route) {
    return refused_at(aim.from, refusal.value_or(Refusal::no_known_way), state);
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
    const DungeonHint next = state.kind.advise(state.knowledge());
    goes_on = next.place == hint.place && !next.risky && !leaves_treasure_behind(next.action) &&
              std::holds_alternative<dungeon_action::Walk>(next.action) &&
              go_on(state, next.action, whole.events);
  }
  return whole;
}

Expected<Events> DungeonSession::pick_up_all() {
  Events events;
  for (const DungeonAction& action :
       maze::pickups_at(status() == Status::playing ? observe().here : Location{})) {
    go_on(state_of(*this), action, events);
  }
  return unless_empty(std::move(events), Refusal::nothing_to_pick_up, status());
}

Expected<Mark> DungeonSession::mark(Place place, Mark mark) {
  DungeonState& state = state_of(*this);
  if (const auto refusal = out_of_play(state, place); refusal || is_visited(state, place)) {
    return refused_at(place, refusal.value_or(Refusal::already_visited), state);
  }
  const Mark before = mark_at(place);
  if (mark != before) {
    state.write(note::Marked{place, mark});
  }
  return before;
}

Mark DungeonSession::mark_at(Place place) const {
  const std::map<Place, Mark>& marks = state_of(*this).marks;
  return marks.contains(place) ? marks.at(place) : Mark::none;
}

}  // namespace dungeon
