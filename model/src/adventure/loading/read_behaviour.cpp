#include <algorithm>
#include <utility>

#include "adventure/loading/built_in_responses.hpp"
#include "adventure/loading/logic_readers.hpp"
#include "adventure/loading/readers.hpp"
#include "adventure/loading/response_reader.hpp"
#include "adventure/loading/vocabulary.hpp"
#include "sort_without_repeats.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

/// What happens by itself cannot be refused.
void add_event(const Value& response, Conditions needs, Draft& draft, std::vector<ActionId>& list) {
  std::vector<Case> cases = read_cases(response, {draft});
  if (std::ranges::any_of(cases, [](const Case& one) { return one.refusal.has_value(); })) {
    response.fail("this happens by itself, so there is nothing to 'refuse'");
  }
  if (!cases.empty()) {
    list.push_back(add_action(draft.world, {.phrases = {},
                                            .cases = std::move(cases),
                                            .place = response.place(),
                                            .needs = std::move(needs)}));
  }
}

void read_events(const Value& events, Draft& draft, std::vector<ActionId>& list) {
  events.for_one_or_each([&](const Value& response) { add_event(response, {}, draft, list); });
}

std::vector<RoomId> read_room_names(const Value& list, Draft& draft) {
  std::vector<RoomId> rooms;
  list.for_one_or_each([&](const Value& name) {
    if (const auto room = draft.require_room(name)) {
      rooms.push_back(*room);
    }
  });
  return rooms;
}

/// Each turn takes the item to the next room of its route, and from the last to the first.
void read_route(const Fields& fields, ItemId item, ItemLocation start, Draft& draft) {
  const std::vector<RoomId> route = read_room_names(fields["route"], draft);
  Conditions needs = read_conditions(fields["walksIf"], {draft, item});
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
  const VariableId step =
      draft.world.add_variable({Variable::Kind::route_step, item, std::min(first, last), 0, last});
  std::vector<Case> cases;
  for (std::int32_t now = 0; now <= last; ++now) {
    const std::int32_t next = now == last ? 0 : now + 1;
    cases.push_back(
        {{{condition::InRange{step, now, now}}},
         {effect::Set{step, next}, effect::Put{item, route[static_cast<std::size_t>(next)]}}});
  }
  draft.world.each_turn.push_back(
      add_built_in(draft.world, std::move(needs), std::move(cases), fields["route"].place()));
}

void finish_items(ResponseReader& responses, Draft& draft) {
  Definition& world = draft.world;
  std::vector<ItemLocation> starts(world.items.size(), out_of_play);
  for (RoomId room = 0; room < world.rooms.size(); ++room) {
    for (const ItemId item : world.rooms[room].items) {
      starts[item] = room;
    }
  }
  for (const auto& [id, fields] : draft.unfinished_items) {
    ItemDefinition& item = world.items[id];
    item.description = read_text(fields["description"], {draft, id});
    if (item.use_text) {
      item.use_text = read_text(fields["useText"], {draft, id});
    }
    const std::vector<RoomId> also_in = read_room_names(fields["alsoIn"], draft);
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
    read_route(fields, id, item.hiding_place.value_or(starts[id]), draft);
  }
  for (ItemId id = 0; id < world.items.size(); ++id) {
    sort_without_repeats(world.items[id].also_in);
    for (const RoomId room : world.items[id].also_in) {
      world.rooms[room].shared_items.push_back(id);
    }
  }
}

void finish_rooms(ResponseReader& responses, Draft& draft) {
  for (RoomId id = 0; id < draft.unfinished_rooms.size(); ++id) {
    const Fields& fields = draft.unfinished_rooms[id];
    RoomDefinition& room = draft.world.rooms[id];
    room.description = read_text(fields["description"], {draft});
    responses.read_verbs(fields, {.room = id});
    read_events(fields["onEnter"], draft, room.on_enter);
    read_events(fields["eachTurn"], draft, room.each_turn);
  }
}

/// A timer that has run out stops, unless what it set off has started it again.
void finish_timers(Draft& draft) {
  for (const auto& [timer, on_end] : draft.counters.timers()) {
    const Conditions has_run_out{{condition::InRange{timer, 0, 0}}};
    add_event(on_end, has_run_out, draft, draft.world.each_turn);
    draft.world.each_turn.push_back(
        add_built_in(draft.world, has_run_out, {{{}, {effect::Set{timer, -1}}}}, on_end.place()));
  }
}

void read_endings(const Value& list, Draft& draft) {
  list.for_one_or_each([&](const Value& entry) {
    if (!entry.expect_object()) {
      return;
    }
    const Fields fields{entry, ending_fields};
    const auto name = require_name(fields["name"], "the ending");
    if (name && draft.endings.find(*name)) {
      fields["name"].fail("there is already an ending " + cite(*name));
    } else if (name) {
      draft.endings.add(*name);
      draft.world.endings.push_back({std::string{text::trim(*name)},
                                     fields["win"].boolean() != false,
                                     read_text(fields["text"], {draft}), entry.place()});
    }
  });
}

void read_hints(const Value& list, Draft& draft) {
  list.for_one_or_each([&](const Value& entry) {
    if (!entry.expect_object()) {
      return;
    }
    const Fields fields{entry, hint_fields};
    HintDefinition hint{read_conditions(fields["if"], {draft}), {}};
    fields["steps"].for_one_or_each(
        [&](const Value& step) { hint.steps.push_back(read_text(step, {draft})); });
    if (hint.steps.empty()) {
      entry.warn("this hint has no 'steps', so it is skipped");
    } else {
      draft.world.hints.push_back(std::move(hint));
    }
  });
}

}  // namespace

void read_behaviour(const Fields& world, Draft& draft) {
  draft.counters.declare_counters(world["counters"]);
  draft.counters.declare_timers(world["timers"]);
  read_endings(world["endings"], draft);
  read_hints(world["hints"], draft);
  ResponseReader responses{draft};
  finish_rooms(responses, draft);
  finish_items(responses, draft);
  responses.read_verbs(world, {});
  read_actions(world["customActions"], responses, draft);
  responses.finish();
  add_built_in_responses(draft);
  finish_timers(draft);
  read_events(world["eachTurn"], draft, draft.world.each_turn);
  draft.flags.finish(draft.suggester);
}

}  // namespace dungeon::adventure::loading
