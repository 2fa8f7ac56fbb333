#include <fmt/format.h>

#include "adventure/loading/field_names.hpp"
#include "adventure/loading/logic_readers.hpp"

namespace dungeon::adventure::loading {
namespace {

/// However far it is from `if`, a field such as `when` leaves a case that always holds.
void report_unknown_in_case(const Fields& fields) {
  const Value& object = fields.object();
  const auto unknown = fields.first_unknown();
  if (const FieldName* newer = fields.first_unknown_as_too_new()) {
    object.warn(object.ignored_as_too_new(newer->name, newer->since));
  } else if (unknown && object.format_version() == 1) {
    object.warn(fmt::format("the unknown field {} is ignored; a case has only 'if' and 'then'",
                            cite(*unknown)));
  } else if (unknown) {
    object.fail(fmt::format(
        "a case has no field {}; it has 'if' for conditions, 'then' for effects, 'refuse', 'once' "
        "and 'secret'",
        cite(*unknown)));
  }
}

Case read_case(const Value& object, const Context& context) {
  const Fields fields{object, case_fields, Fields::Misspellings::unreported};
  report_unknown_in_case(fields);
  Case result{.conditions = read_conditions(fields["if"], context),
              .effects = read_effects(fields["then"], context),
              .place = object.place(),
              .secret = fields["secret"].boolean() == true};
  if (fields["once"].boolean() == true) {
    const VariableId taken = context.partial.flags.taken(object);
    result.conditions.push_back({condition::InRange{taken}, true});
    result.effects.emplace_back(effect::Set{taken});
  }
  if (const Value refusal = fields["refuse"]; !refusal.is_null()) {
    result.refusal = {adventure_event::Refused::Reason::declined, read_text(refusal, context)};
    if (!result.effects.empty()) {
      refusal.fail("a refusal changes nothing, so it cannot go with 'then' or 'once'");
    }
  }
  return result;
}

}  // namespace

std::vector<Case> read_cases(const Value& list, const Context& context) {
  std::vector<Case> cases;
  list.for_one_or_each([&](const Value& entry) {
    if (entry.type() == JsonType::string && entry.format_version() > 1) {
      cases.push_back({{}, read_effects(entry, context), entry.place()});
    } else if (entry.expect_object()) {
      cases.push_back(read_case(entry, context));
    }
  });
  return cases;
}

}  // namespace dungeon::adventure::loading
