#include "adventure/loading/context.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::optional<ItemReference> Context::require_items(const Value& reference) const {
  const std::string word =
      reference.type() == JsonType::string && (owner || slot) ? text::fold(*reference.text()) : "";
  if (slot && word == slot_word) {
    return ItemReference{partial.name_of[*slot], {&*slot, 1}, false, true};
  }
  if (owner && word == owner_word) {
    return ItemReference{partial.name_of[*owner], {&*owner, 1}, false};
  }
  const auto name = partial.require_item(reference);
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

std::optional<std::string_view> kind_of(const Fields& fields, std::span<const Companion> companions,
                                        std::string_view what, Suggester& suggester) {
  const Value& object = fields.object();
  if (object.type() != JsonType::object) {
    return std::nullopt;  // Reading the fields has reported it.
  }
  std::vector<std::string_view> given = fields.given();
  for (const Companion& companion : companions) {
    if (std::ranges::count(given, companion.of) > 0) {
      std::erase(given, companion.field);
    }
  }
  if (const FieldName* newer = fields.first_unknown_as_too_new()) {
    object.fail(fmt::format("there is no {} '{}' yet, as {}", what, newer->name,
                            object.needs_version(newer->since)));
  } else if (const FieldName* meant = fields.first_unknown_as_guess()) {
    object.fail(fmt::format("there is no {} {}; did you mean '{}'?", what,
                            cite(*fields.first_unknown()), meant->name));
  } else if (const auto unknown = fields.first_unknown()) {
    object.fail(fmt::format("there is no {} {}{}", what, cite(*unknown),
                            suggester.suggest(*unknown, fields.names())));
  } else if (given.empty()) {
    object.fail(
        fmt::format("this {} is empty; give it a field such as '{}'", what, fields.names()[0]));
  } else if (given.size() > 1) {
    object.fail(fmt::format("'{}' and '{}' are in one object; give each {} its own", given[0],
                            given[1], what));
  } else {
    return given.front();
  }
  return std::nullopt;
}

std::optional<std::string_view> one_of(const Fields& fields,
                                       std::initializer_list<std::string_view> names) {
  const auto is_given = [&](std::string_view name) { return !fields[name].is_null(); };
  if (std::ranges::count_if(names, is_given) != 1) {
    fields.object().fail(fmt::format("this needs exactly one of '{}'",
                                     fmt::join(names.begin(), names.end(), "', '")));
    return std::nullopt;
  }
  return *std::ranges::find_if(names, is_given);
}

}  // namespace dungeon::adventure::loading
