#include <algorithm>
#include <iterator>
#include <utility>

#include "adventure/loading/readers.hpp"
#include "sort_without_repeats.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

/// What happens by itself cannot be refused.
void add_event(const Value& response, Conditions needs, const Context& context,
               std::vector<ActionId>& list) {
  std::vector<Case> cases = read_cases(response, context);
  if (std::ranges::any_of(cases, [](const Case& one) { return one.refusal.has_value(); })) {
    response.fail("this happens by itself, so there is nothing to 'refuse'");
  }
  if (!cases.empty()) {
    list.push_back(context.partial.add_action(
        {.cases = std::move(cases), .place = response.place(), .needs = std::move(needs)}));
  }
}

void read_events(const Value& events, const Context& context, std::vector<ActionId>& list) {
  events.for_one_or_each([&](const Value& response) { add_event(response, {}, context, list); });
}

std::vector<RoomId> read_room_names(const Value& list, PartialWorld& partial) {
  std::vector<RoomId> rooms;
  list.for_one_or_each([&](const Value& name) {
    if (const auto room = partial.require_room(name)) {
      rooms.push_back(*room);
    }
  });
  return rooms;
}

/// Each turn takes the item to the next room of its route, and from the last to the first.
void read_route(const Fields& fields, ItemId item, ItemLocation start, PartialWorld& partial) {
  const std::vector<RoomId> route = read_room_names(fields["route"], partial);
  Conditions needs = read_conditions(fields["walksIf"], {partial, item});
  if (route.empty()) {
    if (!needs.empty()) {
      fields["walksIf"].warn("an item with no 'route' never walks, so this does nothing");
    }
    return;
  }
  for (const ItemLocation still : {in_inventory, out_of_play, concealed}) {
    needs.push_back({condition::At{item, still}, true});
  }
  const auto last = static_cast<std::int32_t>(route.size() - 1);
  const auto first = static_cast<std::int32_t>(std::ranges::find(route, start) - route.begin());
  const VariableId step = partial.world.add_variable(
      {Variable::Kind::route_step, item, std::min(first, last), 0, last});
  std::vector<Case> cases;
  for (std::int32_t now = 0; now <= last; ++now) {
    const std::int32_t next = now == last ? 0 : now + 1;
    cases.push_back(
        {{{condition::InRange{step, now, now}}},
         {effect::Set{step, next}, effect::Put{item, route[static_cast<std::size_t>(next)]}}});
  }
  partial.world.each_turn.push_back(
      partial.add_built_in(std::move(needs), std::move(cases), fields["route"].place()));
}

void finish_items(PartialWorld& partial) {
  Definition& world = partial.world;
  std::vector<ItemLocation> starts(world.items.size(), out_of_play);
  for (RoomId room = 0; room < world.rooms.size(); ++room) {
    for (const ItemId item : world.rooms[room].items) {
      starts[item] = room;
    }
  }
  for (const auto& [id, fields] : partial.unfinished_items) {
    ItemDefinition& item = world.items[id];
    item.description = read_text(fields["description"], {partial, id});
    if (item.use_text) {
      item.use_text = read_text(fields["useText"], {partial, id});
    }
    const std::vector<RoomId> also_in = read_room_names(fields["alsoIn"], partial);
    item.also_in.insert(item.also_in.end(), also_in.begin(), also_in.end());
    if (!also_in.empty() && !item.fixed_in_place) {
      fields["alsoIn"].fail("what can be taken is in one room at a time; make it 'scenery'");
    }
    read_responses(fields, {partial, id});
    read_topics(fields["topics"], {partial, id});
    if (item.holds == ItemDefinition::Holds::as_character) {
      read_gifts(fields["accepts"], {partial, id});
    } else if (!fields["accepts"].is_null()) {
      fields["accepts"].fail(R"(only a character accepts things; add "kind": "character")");
    }
    read_route(fields, id, item.hiding_place.value_or(starts[id]), partial);
  }
  for (ItemId id = 0; id < world.items.size(); ++id) {
    sort_without_repeats(world.items[id].also_in);
    for (const RoomId room : world.items[id].also_in) {
      world.rooms[room].shared_items.push_back(id);
    }
  }
}

void finish_rooms(PartialWorld& partial) {
  for (RoomId id = 0; id < partial.unfinished_rooms.size(); ++id) {
    const Fields& fields = partial.unfinished_rooms[id];
    RoomDefinition& room = partial.world.rooms[id];
    const Context context{.partial = partial, .room = id};
    room.description = read_text(fields["description"], context);
    read_responses(fields, context);
    read_events(fields["onEnter"], context, room.on_enter);
    read_events(fields["eachTurn"], context, room.each_turn);
  }
}

void read_ending(const Fields& fields, PartialWorld& partial) {
  const auto name = fields["name"].name_of("the ending");
  if (name && partial.endings.find(*name)) {
    fields["name"].fail("there is already an ending " + cite(*name));
  } else if (name) {
    partial.endings.add(*name);
    partial.world.endings.push_back(
        {std::string{text::trim(*name)}, fields["win"].boolean() != false,
         read_text(fields["text"], {partial}), fields.object().place()});
  }
}

void read_hint(const Fields& fields, PartialWorld& partial) {
  HintDefinition hint{read_conditions(fields["if"], {partial}), {}};
  fields["steps"].for_one_or_each(
      [&](const Value& step) { hint.steps.push_back(read_text(step, {partial})); });
  if (hint.steps.empty()) {
    fields.object().warn("this hint has no 'steps', so it is skipped");
  } else {
    partial.world.hints.push_back(std::move(hint));
  }
}

/// A timer that has run out stops, unless what it set off has started it again.
void read_timers_end(const Value& on_end, VariableId timer, PartialWorld& partial) {
  const Conditions has_run_out{{condition::InRange{timer, 0, 0}}};
  add_event(on_end, has_run_out, {partial}, partial.world.each_turn);
  partial.world.each_turn.push_back(
      partial.add_built_in(has_run_out, {{{}, {effect::Set{timer, -1}}}}, on_end.place()));
}

}  // namespace

void read_behaviour(const Fields& fields, PartialWorld& partial) {
  Definition& world = partial.world;
  std::vector<Value> timers_ends;
  for_each_object(fields["counters"], counter_fields,
                  [&](const Fields& counter) { partial.variables.declare_counter(counter); });
  for_each_object(fields["timers"], timer_fields, [&](const Fields& timer) {
    partial.read_dead_end(timer);
    if (partial.variables.declare_timer(timer)) {
      timers_ends.push_back(timer["onEnd"]);
    }
  });
  for_each_object(fields["endings"], ending_fields,
                  [&](const Fields& ending) { read_ending(ending, partial); });
  for_each_object(fields["hints"], hint_fields,
                  [&](const Fields& hint) { read_hint(hint, partial); });
  finish_rooms(partial);
  finish_items(partial);
  read_responses(fields, {partial});
  read_custom_actions(fields["customActions"], partial);
  std::ranges::move(partial.actions_from_slots, std::back_inserter(world.actions));
  add_built_in_responses(partial);
  for (std::size_t timer = 0; timer < timers_ends.size(); ++timer) {
    read_timers_end(timers_ends[timer], world.timers[timer], partial);
  }
  read_events(fields["eachTurn"], {partial}, world.each_turn);
  for (const auto& [room, visited] : partial.variables.visits()) {
    world.rooms[room].on_enter.push_back(
        partial.add_built_in({}, {{{}, {effect::Set{visited}}}}, world.rooms[room].place));
  }
  partial.variables.warn_of_flags_never_set();
  add_replies(partial);
}

}  // namespace dungeon::adventure::loading
