#include <array>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "text/names.hpp"

namespace dungeon::adventure::loading {
namespace {

constexpr auto condition_companions = std::to_array<Companion>({
    {"atStage", "item"},
    {"is", "item"},
    {"in", "item"},
    {"inRoom", "item"},
    {"is", "counter"},
    {"atLeast", "counter"},
    {"atMost", "counter"},
    {"is", "timer"},
    {"atLeast", "timer"},
    {"atMost", "timer"},
});

using MaybeCondition = std::optional<Condition>;

/// The condition about a reference, if that was resolved.
template <class Fact, class Id>
MaybeCondition fact_about(const std::optional<Id>& id) {
  return id ? MaybeCondition{{Fact{*id}}} : std::nullopt;
}

/// Holds if what `fact_for` makes of any of the subjects does.
template <class Subjects, class FactFor>
Condition any_of(const Subjects& subjects, FactFor fact_for) {
  condition::Any any;
  for (const auto& subject : subjects) {
    any.alternatives.push_back({Condition{fact_for(subject)}});
  }
  return any.alternatives.size() == 1 ? any.alternatives[0][0] : Condition{std::move(any)};
}

class ConditionReader {
 public:
  ConditionReader(const Value& entry, const Context& context)
      : fields_{entry, condition_fields, Fields::Unknown::unreported},
        context_{context},
        partial_{context.partial} {}

  MaybeCondition read() const {
    const std::span companions{condition_companions.data(),
                               is_version_1() ? 1 : condition_companions.size()};
    const auto kind = fields_.kind(companions, "condition", partial_.suggester);
    if (!kind) {
      return std::nullopt;
    }
    const Value value = fields_[*kind];
    if (kind == "inRoom") {
      return fact_about<condition::InRoom>(partial_.require_room(value));
    }
    if (kind == "here" || kind == "held" || kind == "atHand") {
      return about_nearness(*kind, value);
    }
    if (kind == "exitOpen") {
      const auto exit = partial_.require_exit(value);
      return exit ? MaybeCondition{{condition::InRange{partial_.world.exits[*exit].open}}}
                  : std::nullopt;
    }
    if (kind == "flag") {
      return fact_about<condition::InRange>(
          partial_.variables.flag(value, Variables::FlagUse::test));
    }
    if (kind == "visited") {
      const auto room = partial_.require_room(value);
      return room ? MaybeCondition{{condition::InRange{partial_.variables.visited(*room)}}}
                  : std::nullopt;
    }
    if (kind == "lit") {
      return Condition{condition::Lit{}, value.boolean() == false};
    }
    if (kind == "not" || kind == "any" || kind == "all") {
      return of_others(*kind, value);
    }
    if (kind == "counter" || kind == "timer" || kind == "atLeast" || kind == "atMost") {
      return about_number(kind == "timer");
    }
    return about_item();
  }

 private:
  bool is_version_1() const { return fields_.object().format_version() == 1; }

  MaybeCondition of_others(std::string_view kind, const Value& value) const {
    if (kind == "not") {
      auto opposite = ConditionReader{value, context_}.read();
      if (opposite) {
        opposite->negated = !opposite->negated;
      }
      return opposite;
    }
    condition::Any any;
    if (kind == "all") {
      any.alternatives.push_back(read_conditions(value, context_));
    } else {
      value.for_one_or_each(
          [&](const Value& one) { any.alternatives.push_back(read_conditions(one, context_)); });
    }
    return Condition{std::move(any)};
  }

  MaybeCondition about_nearness(std::string_view kind, const Value& value) const {
    const auto meant = context_.require_items(value);
    if (!meant) {
      return std::nullopt;
    }
    if (kind == "here") {
      return Condition{condition::Here{meant->name}};
    }
    if (kind == "held") {
      return meant->is_by_name ? Condition{condition::Held{meant->name}}
                               : Condition{condition::At{meant->items[0], in_inventory}};
    }
    if (!partial_.may_repeat(meant->items.size() - 1, value)) {
      return std::nullopt;
    }
    return any_of(meant->items, [](ItemId item) { return condition::AtHand{item}; });
  }

  MaybeCondition about_number(bool is_timer) const {
    const auto variable =
        partial_.variables.require_number(fields_[is_timer ? "timer" : "counter"], is_timer);
    if (!variable) {
      return std::nullopt;
    }
    if (!is_timer && fields_.given().size() == 1) {
      fields_.object().fail("this needs 'is', 'atLeast' or 'atMost'");
    }
    // The bounds of the score are not known until all the points have been read.
    const Variable& bounds = partial_.world.variables[*variable];
    const std::int32_t least = is_timer ? 0 : bounds.least;
    const std::int32_t most = bounds.kind == Variable::Kind::score ? largest_number : bounds.most;
    const auto exactly = fields_["is"].integer(least, most);
    return Condition{condition::InRange{
        *variable, fields_["atLeast"].integer(least, most).value_or(exactly.value_or(least)),
        fields_["atMost"].integer(least, most).value_or(exactly.value_or(most))}};
  }

  MaybeCondition about_item() const {
    const auto meant = context_.require_items(fields_["item"]);
    const auto test =
        is_version_1() ? "atStage" : fields_.one_of({"is", "in", "inRoom", "atStage"});
    if (test == "atStage") {
      return about_stage(meant);
    }
    if (!meant || !test) {
      return std::nullopt;
    }
    const std::string word = text::fold(fields_["is"].quietly().text_or_empty());
    if (word == "hidden" || word == "gone") {
      return at_any(*meant, {word == "hidden" ? concealed : out_of_play});
    }
    if (test != "is") {
      return at_any(*meant, context_.require_locations(fields_));
    }
    return any_of(context_.require_states(*meant, fields_["is"], ", 'worn', 'hidden' or 'gone'"),
                  [](const ItemState& state) {
                    return condition::InRange{state.variable, state.value, state.value};
                  });
  }

  MaybeCondition at_any(const ItemReference& meant,
                        const std::vector<ItemLocation>& locations) const {
    if (!partial_.may_repeat((meant.items.size() - 1) * locations.size(), fields_.object())) {
      return std::nullopt;
    }
    return any_of(meant.items, [&](ItemId item) {
      return any_of(locations, [&](ItemLocation at) { return condition::At{item, at}; }).fact;
    });
  }

  MaybeCondition about_stage(const std::optional<ItemReference>& meant) const {
    const Value at_stage = fields_["atStage"];
    const auto stage = at_stage.required("the number of a stage, from 1").ordinal();
    if (!meant || !stage) {
      return std::nullopt;
    }
    const std::size_t stages = partial_.most_stages[meant->name];
    if (*stage <= stages) {
      return Condition{condition::AtStage{meant->name, static_cast<std::uint32_t>(*stage - 1)}};
    }
    if (!meant->is_slot) {
      at_stage.fail(
          fmt::format("the item {} has {}", cite(partial_.items.names()[meant->name]),
                      stages == 0 ? "no stages" : fmt::format("no stage past {}", stages)));
    }
    return Condition{condition::Any{}};
  }

  Fields fields_;
  const Context& context_;
  PartialWorld& partial_;
};

}  // namespace

Conditions read_conditions(const Value& list, const Context& context) {
  Conditions conditions;
  list.for_one_or_each([&](const Value& entry) {
    if (auto condition = ConditionReader{entry, context}.read()) {
      conditions.push_back(*std::move(condition));
    }
  });
  return conditions;
}

}  // namespace dungeon::adventure::loading
