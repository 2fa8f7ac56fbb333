#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "text/utf8.hpp"

// A conversation is one variable, which says which list of replies is on offer. A case that has
// replies sets it, and each reply is a phrase that needs it.
namespace dungeon::adventure::loading {
namespace {

/// However far it is from `if`, a field such as `when` leaves a case that always holds.
void report_unknown_in_case(const Fields& fields, bool is_reply) {
  const Value& object = fields.object();
  const std::string unknown = cite(*fields.first_unknown());
  const FieldName* newer = fields.first_too_new();
  if (object.format_version() == 1) {
    object.warn(
        newer != nullptr
            ? fmt::format("'{}' is ignored, as {}", newer->name, fields.needs_version_of(*newer))
            : "the unknown field " + unknown + " is ignored; a case has only 'if' and 'then'");
  } else if (newer != nullptr) {
    object.fail(
        fmt::format("a case has no {} yet, as {}", unknown, fields.needs_version_of(*newer)));
  } else {
    object.fail(fmt::format(
        "a {} has no field {}; it has {}'if' for conditions, 'then' for effects, 'refuse', "
        "'once'{} and 'secret'",
        is_reply ? "reply" : "case", unknown, is_reply ? "'reply' for its words, 'again', " : "",
        object.format_version() >= 3 ? ", 'replies', 'deadEnd'" : ""));
  }
}

std::int32_t read_replies(const Value& list, const Context& context, std::int32_t afterwards);

/// For a reply, `afterwards` is the list to offer once it is over, or 0.
Case read_case(const Fields& fields, const Context& context,
               std::optional<std::int32_t> afterwards = {}) {
  PartialWorld& partial = context.partial;
  if (fields.first_unknown()) {
    report_unknown_in_case(fields, afterwards.has_value());
  }
  partial.read_dead_end(fields);
  Case result{.conditions = read_conditions(fields["if"], context),
              .effects = read_effects(fields["then"], context),
              .place = fields.object().place(),
              .secret = fields["secret"].is_true()};
  if (fields["once"].is_true()) {
    const VariableId taken = partial.variables.own(fields.object(), Variable::Kind::case_taken);
    result.conditions.push_back({condition::InRange{taken}, true});
    result.effects.emplace_back(effect::Set{taken});
  }
  const Value replies = fields["replies"];
  if (const Value refusal = fields["refuse"]; !refusal.is_null()) {
    result.refusal = {adventure_event::Refused::Reason::declined, read_text(refusal, context)};
    if (!result.effects.empty() || !replies.is_null()) {
      refusal.fail(fmt::format("a refusal changes nothing, so it cannot go with {}",
                               replies.is_null() ? "'then' or 'once'" : "'replies'"));
    }
  } else if (replies.type() == JsonType::list ? replies.entry_count() > 0 : !replies.is_null()) {
    const std::int32_t list = read_replies(replies, context, afterwards.value_or(0));
    result.effects.emplace_back(effect::Set{*partial.world.conversation, list});
  } else if (afterwards) {
    result.effects.emplace_back(effect::Set{*partial.world.conversation, *afterwards});
  }
  return result;
}

/// Returns the number of the list.
std::int32_t read_replies(const Value& list, const Context& context, std::int32_t afterwards) {
  PartialWorld& partial = context.partial;
  Definition& world = partial.world;
  const VariableId conversation =
      partial.variables.only(world.conversation, Variable::Kind::conversation);
  const std::size_t index = world.reply_lists.size();
  world.reply_lists.emplace_back();
  const std::int32_t number = ++world.variables[conversation].most;
  Conditions needs{{condition::InRange{conversation, number, number}}};
  if (context.owner || context.room) {
    needs.push_back(context.owner ? Condition{condition::AtHand{*context.owner}}
                                  : Condition{condition::InRoom{*context.room}});
    partial.partings.push_back({{needs[0], {needs[1].fact, true}}, {effect::Set{conversation, 0}}});
  }
  list.for_one_or_each([&](const Value& entry) {
    if (entry.type() != JsonType::object) {
      entry.fail_expecting("an object with 'reply' for the player's words, and 'then'");
      return;
    }
    const Fields fields{entry, reply_fields, Fields::Unknown::unreported};
    const Value words = fields["reply"];
    if (words.is_null() || is_blank(words.text().value_or("?"))) {
      words.fail("this is missing; give the words that the player picks");
    }
    const auto again = fields["again"].boolean();
    Case reply = read_case(fields, context, !again ? afterwards : *again ? number : 0);
    world.reply_lists[index].push_back(static_cast<ActionId>(partial.replies.size()));
    partial.replies.push_back(
        {.phrases = {std::string{text::trim(words.quietly().text_or_empty())}},
         .cases = {std::move(reply)},
         .place = entry.place(),
         .needs = needs,
         .room = context.room,
         .item = context.owner,
         .is_reply = true});
  });
  return number;
}

}  // namespace

std::vector<Case> read_cases(const Value& list, const Context& context) {
  std::vector<Case> cases;
  list.for_one_or_each([&](const Value& entry) {
    if (entry.is_text() && entry.format_version() > 1) {
      cases.push_back({{}, read_effects(entry, context), entry.place()});
    } else if (entry.expect_object()) {
      cases.push_back(read_case({entry, case_fields, Fields::Unknown::unreported}, context));
    }
  });
  return cases;
}

void add_replies(PartialWorld& partial) {
  Definition& world = partial.world;
  if (partial.replies.empty()) {
    return;
  }
  if (!partial.partings.empty()) {
    world.each_turn.push_back(
        partial.add_built_in({{condition::InRange{*world.conversation, 0, 0}, true}},
                             std::move(partial.partings), partial.replies[0].place));
  }
  const auto make_way = [&](std::vector<ActionId>& actions) {
    for (ActionId& action : actions) {
      action += static_cast<ActionId>(partial.replies.size());
    }
  };
  make_way(world.each_turn);
  for (RoomDefinition& room : world.rooms) {
    make_way(room.on_enter);
    make_way(room.each_turn);
  }
  world.actions.insert(world.actions.begin(), std::move_iterator{partial.replies.begin()},
                       std::move_iterator{partial.replies.end()});
}

}  // namespace dungeon::adventure::loading
