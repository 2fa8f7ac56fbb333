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

void PartialWorld::count_repeats(std::size_t values, const Value& cause) {
  constexpr std::size_t most = 500'000;
  if (values > most - values_repeated) {
    cause.give_up(
        fmt::format("written out for each item that they can mean, the world's slots and shared "
                    "names are past the limit of {} values",
                    most));
  }
  values_repeated += values;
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
      count_repeats((namesakes.size() - 1) * values_for_a_key, place);
      keys.insert(keys.end(), namesakes.begin(), namesakes.end());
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

ItemReference Context::require_items(const Value& reference) const {
  const std::string word =
      reference.is_text() && (owner || slot) ? text::fold(*reference.text()) : "";
  if (slot && word == slot_word) {
    return {partial.name_of[*slot], {&*slot, 1}, false, true};
  }
  if (owner && word == owner_word) {
    return {partial.name_of[*owner], {&*owner, 1}, false, false};
  }
  const auto name = partial.require(reference, partial.items, "an item");
  return name ? ItemReference{*name, partial.world.namesakes[*name], true, false} : ItemReference{};
}

void Context::refuse(const ItemReference& meant, const Value& place, std::string_view fault) const {
  if (!meant.is_excused) {
    place.fail(fmt::format("the item {} {}", cite(partial.items.names()[meant.name]), fault));
  }
}

std::vector<ItemLocation> Context::require_locations(const Fields& fields) const {
  if (fields["in"].is_null()) {
    return {partial.require_room(fields["inRoom"]).value_or(0)};
  }
  const ItemReference holders = require_items(fields["in"]);
  partial.count_repeats(holders.others(), fields["in"]);
  std::vector<ItemLocation> locations;
  for (const ItemId holder : holders.items) {
    if (partial.world.items[holder].holds != ItemDefinition::Holds::nothing) {
      locations.push_back(inside(holder));
    }
  }
  if (locations.empty()) {
    refuse(holders, fields["in"], "holds nothing; give it a 'kind'");
  }
  return locations;
}

std::vector<ItemState> Context::require_states(const ItemReference& meant, const Value& word,
                                               std::string_view other_words) const {
  const std::string folded = text::fold(word.quietly().text_or_empty());
  const auto state = std::ranges::find(state_words, folded, &StateWord::word);
  if (state == state_words.end()) {
    word.fail_expecting(
        fmt::format("'open', 'closed', 'locked', 'unlocked', 'on', 'off'{}", other_words));
    return {};
  }
  partial.count_repeats(meant.others(), word);
  std::vector<ItemState> states;
  for (const ItemId item : meant.items) {
    if (const auto variable = partial.world.items[item].*state->variable) {
      states.push_back({item, *variable, state->value});
    }
  }
  if (states.empty()) {
    refuse(meant, word, fmt::format("cannot be {}; give it the field '{}'", folded, state->field));
  }
  return states;
}

}  // namespace dungeon::adventure::loading
