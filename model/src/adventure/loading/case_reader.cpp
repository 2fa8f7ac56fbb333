#include "adventure/loading/case_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "adventure/loading/vocabulary.hpp"

namespace dungeon::adventure::loading {
namespace {

/// The condition or effect `Part` about a reference, if that was resolved.
template <typename Whole, typename Part, typename Id, typename... More>
std::optional<Whole> about(const std::optional<Id>& id, More... more) {
  return id ? std::optional{Whole{Part{*id, more...}}} : std::nullopt;
}

std::optional<VariableId> lock_of(std::optional<ExitId> exit, const Draft& draft) {
  return exit ? std::optional{draft.world.exits[*exit].open} : std::nullopt;
}

std::optional<Effect> read_ending_effect(const Value& value, Effect ending) {
  if (value.boolean() == false) {
    value.fail("this can only be true; to let the game go on, leave the effect out");
    return std::nullopt;
  }
  return ending;
}

}  // namespace

Case CaseReader::read(const Value& object) {
  const Fields fields{object, case_fields, Fields::Slips::unreported};
  // However far it is from `if`, a field such as `when` leaves a case that always holds.
  if (const auto unknown = fields.first_unknown()) {
    object.warn(fmt::format("the unknown field {} is ignored; a case has only 'if' and 'then'",
                            cite(*unknown)));
  }
  Case result{.conditions = {}, .effects = {}, .place = object.place()};
  fields["if"].for_one_or_each([&](const Value& entry) {
    if (const auto condition = read_condition(entry)) {
      result.conditions.push_back(*condition);
    }
  });
  fields["then"].for_one_or_each([&](const Value& entry) {
    if (auto effect = read_effect(entry)) {
      result.effects.push_back(std::move(*effect));
    }
  });
  return result;
}

std::optional<std::string_view> CaseReader::kind_of(const Value& entry, const Fields& fields,
                                                    std::span<const FieldName> known,
                                                    std::string_view what) {
  if (entry.type() != JsonType::object) {
    return std::nullopt;  // Reading the fields has reported it.
  }
  std::vector<std::string_view> given = fields.given();
  if (std::ranges::count(given, "item") > 0) {
    std::erase(given, "atStage");  // The two make one condition.
  }
  if (const auto unknown = fields.first_unknown()) {
    std::vector<std::string_view> names(known.size());
    std::ranges::transform(known, names.begin(), &FieldName::name);
    entry.fail(fmt::format("there is no {} {}{}", what, cite(*unknown),
                           draft_.suggester.suggest(*unknown, names)));
  } else if (given.empty()) {
    entry.fail(fmt::format("this {} is empty; give it a field such as '{}'", what, known[0].name));
  } else if (given.size() > 1) {
    entry.fail(fmt::format("'{}' and '{}' are in one object; give each {} its own", given[0],
                           given[1], what));
  } else {
    return given.front();
  }
  return std::nullopt;
}

// The limit on nesting bounds the recursion through `not`.
std::optional<Condition> CaseReader::read_condition(const Value& entry) {
  const Fields fields{entry, condition_fields, Fields::Slips::unreported};
  const auto kind = kind_of(entry, fields, condition_fields, "condition");
  if (!kind) {
    return std::nullopt;
  }
  const Value value = fields[*kind];
  if (kind == "inRoom") {
    return about<Condition, condition::InRoom>(draft_.require_room(value));
  }
  if (kind == "here") {
    return about<Condition, condition::Here>(draft_.require_item(value));
  }
  if (kind == "held") {
    return about<Condition, condition::Held>(draft_.require_item(value));
  }
  if (kind == "exitOpen") {
    return about<Condition, condition::InRange>(lock_of(draft_.require_exit(value), draft_));
  }
  if (kind == "flag") {
    return about<Condition, condition::InRange>(flags_.read(value, Flags::Use::test));
  }
  if (kind == "not") {
    auto opposite = read_condition(value);
    if (opposite) {
      opposite->negated = !opposite->negated;
    }
    return opposite;
  }
  return read_stage_condition(fields);
}

std::optional<Condition> CaseReader::read_stage_condition(const Fields& fields) {
  const auto item = draft_.require_item(fields["item"]);
  const Value at_stage = fields["atStage"];
  if (at_stage.is_null()) {
    at_stage.fail("this is missing; give the number of a stage, from 1");
  }
  const auto stage = at_stage.ordinal();
  if (!item || !stage) {
    return std::nullopt;
  }
  if (const std::size_t stages = draft_.most_stages[*item]; *stage > stages) {
    at_stage.fail(fmt::format("the item {} has {}", cite(draft_.items.names()[*item]),
                              stages == 0 ? "no stages" : fmt::format("no stage past {}", stages)));
    return std::nullopt;
  }
  return Condition{condition::AtStage{*item, static_cast<std::uint32_t>(*stage - 1)}};
}

std::optional<Effect> CaseReader::read_effect(const Value& entry) {
  const Fields fields{entry, effect_fields, Fields::Slips::unreported};
  const auto kind = kind_of(entry, fields, effect_fields, "effect");
  if (!kind) {
    return std::nullopt;
  }
  const Value value = fields[*kind];
  if (kind == "say") {
    return effect::Say{value.text_or_empty()};
  }
  if (kind == "remove") {
    return about<Effect, effect::Remove>(draft_.require_item(value));
  }
  if (kind == "give") {
    return about<Effect, effect::Give>(draft_.require_item(value));
  }
  if (kind == "place") {
    return about<Effect, effect::Place>(draft_.require_item(value));
  }
  if (kind == "setFlag") {
    return about<Effect, effect::Set>(flags_.read(value, Flags::Use::set), 1);
  }
  if (kind == "clearFlag") {
    return about<Effect, effect::Set>(flags_.read(value, Flags::Use::clear), 0);
  }
  if (kind == "openExit") {
    return about<Effect, effect::Set>(lock_of(draft_.require_exit(value), draft_));
  }
  if (kind == "moveTo") {
    return about<Effect, effect::MovePlayer>(draft_.require_room(value));
  }
  return read_ending_effect(value, effect::End{kind == "win"});
}

}  // namespace dungeon::adventure::loading
