#include "adventure/loading/fields.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

bool same_but_for_case(std::string_view written, std::string_view name) {
  const auto lower = [](char byte) { return text::ascii_lower(byte); };
  return !name.empty() && std::ranges::equal(written, name, {}, lower, lower);
}

/// Stricter than `text::likely_meant`, since worlds carry fields of their own: `status` is no slip
/// for `stages`.
bool is_slip_for(std::string_view written, std::string_view name) {
  const std::size_t tolerated = name.size() < 8 ? 1 : 2;
  return !name.empty() && written.size() <= name.size() + tolerated &&
         name.size() <= written.size() + tolerated &&
         text::edit_distance(text::ascii_lower(written), text::ascii_lower(name)) <= tolerated;
}

}  // namespace

const FieldName* find_field(std::span<const FieldName> known, std::string_view written) {
  const auto match = std::ranges::find_if(known, [&](const FieldName& field) {
    return same_but_for_case(written, field.name) || same_but_for_case(written, field.alias);
  });
  return match == known.end() ? nullptr : &*match;
}

Fields::Fields(Value object, std::span<const FieldName> known, Misspellings misspellings)
    : object_{std::move(object)}, known_{known} {
  object_.for_each_field([&](std::string_view spelling, Document::NodeId node) {
    const Found found{find_field(known, spelling), spelling, node};
    if (found.field != nullptr && is_in_version(*found.field)) {
      take(found);
      return;
    }
    first_unknown_ = first_unknown_.value_or(spelling);
    if (misspellings == Misspellings::reported) {
      report_unknown(found);
    }
  });
}

// Of two values the later counts, as in most readers of JSON. But null never displaces a value,
// and another spelling never displaces the proper one.
void Fields::take(const Found& found) {
  const auto kept = std::ranges::find(found_, found.field, &Found::field);
  if (kept == found_.end()) {
    found_.push_back(found);
    return;
  }
  const Value value = value_of(found);
  const std::string_view name = found.field->name;
  if (value_of(*kept).is_null()) {
    *kept = found;
  } else if (!value.is_null() && kept->spelling == name && found.spelling != name) {
    value.warn(fmt::format("'{}' is given too, so this is ignored", name));
  } else if (!value.is_null()) {
    value.warn(fmt::format("'{}' is given more than once; the earlier value is ignored", name));
    *kept = found;
  }
}

void Fields::report_unknown(const Found& found) const {
  const auto meant = std::ranges::find_if(known_, [&](const FieldName& field) {
    return is_in_version(field) &&
           (is_slip_for(found.spelling, field.name) || is_slip_for(found.spelling, field.alias) ||
            same_but_for_case(found.spelling, field.guess));
  });
  if (meant != known_.end()) {
    value_of(found).warn(fmt::format("the unknown field {} is ignored; did you mean '{}'?",
                                     cite(found.spelling), meant->name));
  } else if (found.field != nullptr) {
    value_of(found).ignore_as_too_new(found.field->name, found.field->since);
  } else {
    value_of(found).ignore(found.spelling);
  }
}

Value Fields::operator[](std::string_view name) const {
  const auto found =
      std::ranges::find(found_, name, [](const Found& one) { return one.field->name; });
  return found != found_.end() ? value_of(*found) : object_.field(name, std::nullopt);
}

std::vector<std::string_view> Fields::given() const {
  std::vector<Found> in_order = found_;
  std::ranges::sort(in_order, {}, &Found::field);
  std::vector<std::string_view> names;
  for (const Found& found : in_order) {
    if (!value_of(found).is_null()) {
      names.push_back(found.field->name);
    }
  }
  return names;
}

const FieldName* Fields::first_unknown_as_too_new() const {
  return first_unknown_ ? find_field(known_, *first_unknown_) : nullptr;
}

const FieldName* Fields::first_unknown_as_guess() const {
  const auto meant = std::ranges::find_if(known_, [&](const FieldName& field) {
    return first_unknown_ && same_but_for_case(*first_unknown_, field.guess);
  });
  return meant == known_.end() ? nullptr : &*meant;
}

std::vector<std::string_view> Fields::names() const {
  std::vector<std::string_view> names;
  for (const FieldName& field : known_) {
    if (is_in_version(field)) {
      names.push_back(field.name);
    }
  }
  return names;
}

}  // namespace dungeon::adventure::loading
