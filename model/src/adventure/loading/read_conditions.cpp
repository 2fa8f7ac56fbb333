#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "text/names.hpp"

// A world with an error is never played, so anything will do for a condition that has one.
namespace dungeon::adventure::loading {
namespace {

/// Holds if what `fact_for` makes of any of the subjects does.
template <class Subjects, class FactFor>
Condition any_of(const Subjects& subjects, FactFor fact_for) {
  condition::Any any;
  for (const auto& subject : subjects) {
    any.alternatives.push_back({Condition{fact_for(subject)}});
  }
  return any.alternatives.size() == 1 ? any.alternatives[0][0] : Condition{std::move(any)};
}

Condition read_nearness(std::string_view kind, const Value& value, const Context& context) {
  const ItemReference meant = context.require_items(value);
  if (kind == "here") {
    return {condition::Here{meant.name}};
  }
  if (kind == "held") {
    return meant.is_by_name ? Condition{condition::Held{meant.name}}
                            : Condition{condition::At{meant.items[0], in_inventory}};
  }
  context.partial.count_repeats(meant.others(), value);
  return any_of(meant.items, [](ItemId item) { return condition::AtHand{item}; });
}

Condition read_number_test(const Fields& fields, bool is_timer, PartialWorld& partial) {
  const auto variable =
      partial.variables.require_number(fields[is_timer ? "timer" : "counter"], is_timer);
  if (!variable) {
    return {};
  }
  if (!is_timer && fields.given().size() == 1) {
    fields.object().fail("this needs 'is', 'atLeast' or 'atMost'");
  }
  // The bounds of the score are not known until all the points have been read.
  const Variable& bounds = partial.world.variables[*variable];
  const std::int32_t least = is_timer ? 0 : bounds.least;
  const std::int32_t most = bounds.kind == Variable::Kind::score ? largest_number : bounds.most;
  const auto exactly = fields["is"].integer(least, most);
  return {condition::InRange{
      *variable, fields["atLeast"].integer(least, most).value_or(exactly.value_or(least)),
      fields["atMost"].integer(least, most).value_or(exactly.value_or(most))}};
}

Condition read_stage_test(const ItemReference& meant, const Value& value, const Context& context) {
  const auto stage = value.required("the number of a stage, from 1").ordinal();
  const std::size_t stages = meant.items.empty() ? 0 : context.partial.most_stages[meant.name];
  if (stage && *stage <= stages) {
    return {condition::AtStage{meant.name, static_cast<std::uint32_t>(*stage - 1)}};
  }
  if (stage) {
    context.refuse(meant, value,
                   stages == 0 ? "has no stages" : fmt::format("has no stage past {}", stages));
  }
  return {condition::Any{}};
}

Condition read_item_test(const Fields& fields, const Context& context) {
  const ItemReference meant = context.require_items(fields["item"]);
  const auto test = fields.object().format_version() == 1
                        ? "atStage"
                        : fields.one_of({"is", "in", "inRoom", "atStage"});
  if (test == "atStage" || !test) {
    return test ? read_stage_test(meant, fields["atStage"], context) : Condition{};
  }
  const std::string word = text::fold(fields["is"].quietly().text_or_empty());
  if (test == "is" && word != "hidden" && word != "gone") {
    const auto states = context.require_states(meant, fields["is"], ", 'worn', 'hidden' or 'gone'");
    return any_of(states,
                  [](ItemState is) { return condition::InRange{is.variable, is.value, is.value}; });
  }
  const std::vector<ItemLocation> locations =
      test == "is" ? std::vector{word == "hidden" ? concealed : out_of_play}
                   : context.require_locations(fields);
  context.partial.count_repeats(meant.others() * locations.size(), fields.object());
  return any_of(meant.items, [&](ItemId item) {
    return any_of(locations, [&](ItemLocation at) { return condition::At{item, at}; }).fact;
  });
}

Condition read_condition(const Value& entry, const Context& context) {
  PartialWorld& partial = context.partial;
  const Fields fields{entry, condition_fields, Fields::Unknown::unreported};
  const auto kind =
      fields.kind({{"item", {"atStage", "is", "in", entry.format_version() == 1 ? "" : "inRoom"}},
                   {"counter", {"is", "atLeast", "atMost"}},
                   {"timer", {"is", "atLeast", "atMost"}}},
                  "condition", partial.suggester);
  const Value value = fields[kind.value_or("")];
  if (!kind || kind == "lit") {
    return {condition::Lit{}, value.boolean() == false};
  }
  if (kind == "inRoom" || kind == "visited") {
    const auto room = partial.require_room(value);
    return room && kind == "visited"
               ? Condition{condition::InRange{partial.variables.visited(*room)}}
               : Condition{condition::InRoom{room.value_or(0)}};
  }
  if (kind == "here" || kind == "held" || kind == "atHand") {
    return read_nearness(*kind, value, context);
  }
  if (kind == "exitOpen") {
    const auto exit = partial.require_exit(value);
    return {condition::InRange{exit ? partial.world.exits[*exit].open : 0}};
  }
  if (kind == "flag") {
    return {condition::InRange{partial.variables.flag(value, Variables::FlagUse::test)}};
  }
  if (kind == "not") {
    Condition other = read_condition(value, context);
    return {std::move(other.fact), !other.negated};
  }
  if (kind == "any" || kind == "all") {
    condition::Any any;
    const auto add = [&](const Value& all) {
      any.alternatives.push_back(read_conditions(all, context));
    };
    kind == "all" ? add(value) : value.for_one_or_each(add);
    return {std::move(any)};
  }
  if (kind == "counter" || kind == "timer" || kind == "atLeast" || kind == "atMost") {
    return read_number_test(fields, kind == "timer", partial);
  }
  return read_item_test(fields, context);
}

}  // namespace

Conditions read_conditions(const Value& list, const Context& context) {
  Conditions conditions;
  list.for_one_or_each(
      [&](const Value& entry) { conditions.push_back(read_condition(entry, context)); });
  return conditions;
}

}  // namespace dungeon::adventure::loading
