#include "adventure/loading/partial_world.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "text/names.hpp"

namespace dungeon::adventure::loading {
namespace {

struct StateWord {
  std::string_view word;
  std::optional<VariableId> ItemDefinition::* variable;
  std::int32_t value;
  /// The field that lets an item be so.
  std::string_view field;
};

constexpr auto state_words = std::to_array<StateWord>({
    {"open", &ItemDefinition::open, 1, "open"},
    {"closed", &ItemDefinition::open, 0, "open"},
    {"locked", &ItemDefinition::unlocked, 0, "locked"},
    {"unlocked", &ItemDefinition::unlocked, 1, "locked"},
    {"on", &ItemDefinition::on, 1, "switchedOn"},
    {"off", &ItemDefinition::on, 0, "switchedOn"},
    {"worn", &ItemDefinition::worn, 1, "wearable"},
});

}  // namespace

bool PartialWorld::may_repeat(std::size_t values, const Value& cause) {
  constexpr std::size_t most_repeated = 500'000;
  const bool was_within = values_repeated <= most_repeated;
  values_repeated += was_within ? values : 0;
  if (was_within && values_repeated > most_repeated) {
    cause.source().log.add(cause.place(), Severity::error,
                           fmt::format("written out for each item that they can mean, the world's "
                                       "slots and shared names are past "
                                       "the limit of {} values",
                                       most_repeated));
  }
  return values_repeated <= most_repeated;
}

void PartialWorld::read_dead_end(const Fields& fields) {
  // An older world may have a field of its own by this name, and must still load.
  const Value mark = fields["deadEnd"];
  if ((mark.format_version() < 3 ? mark.quietly() : mark).is_true()) {
    world.intended_dead_ends.insert(fields.object().place().node);
  } else if (!mark.is_null() && !mark.is_quiet() && !mark.quietly().boolean()) {
    mark.source().on_hazard(mark, Source::Hazard::ignored_field);
  }
}

std::vector<ItemId> PartialWorld::keys_of(ItemId item, const Value& place) {
  // About this many values would go into writing out what one key does.
  constexpr std::size_t values_for_a_key = 20;
  std::vector<ItemId> keys;
  if (const auto lock = locks.find(item); lock != locks.end()) {
    for (const NameId name : lock->second.keys) {
      const std::vector<ItemId>& namesakes = world.namesakes[name];
      if (may_repeat((namesakes.size() - 1) * values_for_a_key, place)) {
        keys.insert(keys.end(), namesakes.begin(), namesakes.end());
      }
    }
  }
  return keys;
}

ActionId PartialWorld::add_action(ActionDefinition action) {
  world.actions.push_back(std::move(action));
  return static_cast<ActionId>(world.actions.size() - 1);
}

ActionId PartialWorld::add_built_in(Conditions needs, std::vector<Case> cases,
                                    const SourcePlace& place) {
  return add_action(
      {.cases = std::move(cases), .place = place, .built_in = true, .needs = std::move(needs)});
}

std::optional<NameIndex::Id> PartialWorld::require(const Value& reference, const NameIndex& among,
                                                   std::string_view what, std::string_view where) {
  const auto name = reference.name_of(what);
  const auto id = name ? among.find(*name) : std::nullopt;
  if (name && !id) {
    reference.fail(fmt::format("there is no{} {}{}{}", what.substr(what.find(' ')), cite(*name),
                               where, suggester.suggest(*name, among.names())));
  }
  return id;
}

std::optional<ExitId> PartialWorld::require_exit(const Value& reference) {
  if (reference.type() != JsonType::object) {
    reference.fail_expecting("an object with 'room' and 'direction'");
    return std::nullopt;
  }
  const Fields fields{reference, exit_reference_fields};
  const auto room = require_room(fields["room"]);
  const auto name = fields["direction"].name_of("a direction");
  if (!room || !name) {
    return std::nullopt;
  }
  const auto exit = exits.find({*room, text::fold(*name)});
  if (exit == exits.end()) {
    fields["direction"].fail(fmt::format("the room {} has no direction {}{}",
                                         cite(world.rooms[*room].name), cite(*name),
                                         suggester.suggest(*name, exit_names[*room])));
    return std::nullopt;
  }
  return exit->second;
}

std::optional<ItemReference> Context::require_items(const Value& reference) const {
  const std::string word =
      reference.is_text() && (owner || slot) ? text::fold(*reference.text()) : "";
  if (slot && word == slot_word) {
    return ItemReference{partial.name_of[*slot], {&*slot, 1}, false, true};
  }
  if (owner && word == owner_word) {
    return ItemReference{partial.name_of[*owner], {&*owner, 1}, false};
  }
  const auto name = partial.require(reference, partial.items, "an item");
  return name ? std::optional{ItemReference{*name, partial.world.namesakes[*name]}} : std::nullopt;
}

std::vector<ItemLocation> Context::require_locations(const Fields& fields) const {
  std::vector<ItemLocation> locations;
  if (fields["in"].is_null()) {
    if (const auto room = partial.require_room(fields["inRoom"])) {
      locations.push_back(*room);
    }
    return locations;
  }
  const auto holders = require_items(fields["in"]);
  if (!holders || !partial.may_repeat(holders->items.size() - 1, fields["in"])) {
    return locations;
  }
  for (const ItemId holder : holders->items) {
    if (partial.world.items[holder].holds != ItemDefinition::Holds::nothing) {
      locations.push_back(inside(holder));
    }
  }
  if (locations.empty() && !holders->is_slot) {
    fields["in"].fail(fmt::format("the item {} holds nothing; give it a 'kind'",
                                  cite(partial.items.names()[holders->name])));
  }
  return locations;
}

std::vector<ItemState> Context::require_states(const ItemReference& reference, const Value& word,
                                               std::string_view other_words) const {
  std::vector<ItemState> states;
  const std::string folded = text::fold(word.quietly().text_or_empty());
  const auto state = std::ranges::find(state_words, folded, &StateWord::word);
  if (state == state_words.end()) {
    word.fail_expecting(
        fmt::format("'open', 'closed', 'locked', 'unlocked', 'on', 'off'{}", other_words));
    return states;
  }
  if (!partial.may_repeat(reference.items.size() - 1, word)) {
    return states;
  }
  for (const ItemId item : reference.items) {
    if (const auto variable = partial.world.items[item].*state->variable) {
      states.push_back({item, *variable, state->value});
    }
  }
  if (states.empty() && !reference.is_slot) {
    word.fail(fmt::format("the item {} cannot be {}; give it the field '{}'",
                          cite(partial.items.names()[reference.name]), folded, state->field));
  }
  return states;
}

}  // namespace dungeon::adventure::loading
