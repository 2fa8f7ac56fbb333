#include <algorithm>
#include <utility>

#include "adventure/loading/built_in_responses.hpp"
#include "adventure/loading/field_names.hpp"
#include "adventure/loading/logic_readers.hpp"
#include "adventure/loading/readers.hpp"
#include "adventure/loading/response_reader.hpp"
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
    list.push_back(add_action(context.partial.world, {.phrases = {},
                                                      .cases = std::move(cases),
                                                      .place = response.place(),
                                                      .needs = std::move(needs)}));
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
      add_built_in(partial.world, std::move(needs), std::move(cases), fields["route"].place()));
}

void finish_items(ResponseReader& responses, PartialWorld& partial) {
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
    responses.read_verbs(fields, {id});
    responses.read_topics(fields["topics"], id);
    if (item.holds == ItemDefinition::Holds::as_character) {
      responses.read_gifts(fields["accepts"], id);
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

void finish_rooms(ResponseReader& responses, PartialWorld& partial) {
  for (RoomId id = 0; id < partial.unfinished_rooms.size(); ++id) {
    const Fields& fields = partial.unfinished_rooms[id];
    RoomDefinition& room = partial.world.rooms[id];
    room.description = read_text(fields["description"], {partial});
    responses.read_verbs(fields, {.room = id});
    read_events(fields["onEnter"], {.partial = partial, .room = id}, room.on_enter);
    read_events(fields["eachTurn"], {.partial = partial, .room = id}, room.each_turn);
  }
}

/// A timer that has run out stops, unless what it set off has started it again.
void finish_timers(PartialWorld& partial) {
  for (const auto& [timer, on_end] : partial.counters.timers()) {
    const Conditions has_run_out{{condition::InRange{timer, 0, 0}}};
    add_event(on_end, has_run_out, {partial}, partial.world.each_turn);
    partial.world.each_turn.push_back(
        add_built_in(partial.world, has_run_out, {{{}, {effect::Set{timer, -1}}}}, on_end.place()));
  }
}

void read_endings(const Value& list, PartialWorld& partial) {
  list.for_one_or_each([&](const Value& entry) {
    if (!entry.expect_object()) {
      return;
    }
    const Fields fields{entry, ending_fields};
    const auto name = require_name(fields["name"], "the ending");
    if (name && partial.endings.find(*name)) {
      fields["name"].fail("there is already an ending " + cite(*name));
    } else if (name) {
      partial.endings.add(*name);
      partial.world.endings.push_back({std::string{text::trim(*name)},
                                       fields["win"].boolean() != false,
                                       read_text(fields["text"], {partial}), entry.place()});
    }
  });
}

void read_hints(const Value& list, PartialWorld& partial) {
  list.for_one_or_each([&](const Value& entry) {
    if (!entry.expect_object()) {
      return;
    }
    const Fields fields{entry, hint_fields};
    HintDefinition hint{read_conditions(fields["if"], {partial}), {}};
    fields["steps"].for_one_or_each(
        [&](const Value& step) { hint.steps.push_back(read_text(step, {partial})); });
    if (hint.steps.empty()) {
      entry.warn("this hint has no 'steps', so it is skipped");
    } else {
      partial.world.hints.push_back(std::move(hint));
    }
  });
}

}  // namespace

void read_behaviour(const Fields& world, PartialWorld& partial) {
  partial.counters.declare_counters(world["counters"]);
  partial.counters.declare_timers(world["timers"]);
  read_endings(world["endings"], partial);
  read_hints(world["hints"], partial);
  ResponseReader responses{partial};
  finish_rooms(responses, partial);
  finish_items(responses, partial);
  responses.read_verbs(world, {});
  read_actions(world["customActions"], responses, partial);
  responses.finish();
  add_built_in_responses(partial);
  finish_timers(partial);
  read_events(world["eachTurn"], {partial}, partial.world.each_turn);
  partial.flags.finish(partial.suggester);
  add_replies(partial);
}

}  // namespace dungeon::adventure::loading
