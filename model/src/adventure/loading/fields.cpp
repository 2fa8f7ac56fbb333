#include "adventure/loading/fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// The field that has this name or alias, whatever its letter case, or null.
const FieldName* find_field(KnownFields known, std::string_view written) {
  const auto match = std::ranges::find_if(known, [&](const FieldName& field) {
    return same_but_for_case(written, field.name) || same_but_for_case(written, field.alias);
  });
  return match == known.end() ? nullptr : &*match;
}

/// The fields of the objects in a field of version 1, if they may have lists in them.
KnownFields fields_within(std::string_view field) {
  constexpr auto nested = std::to_array<std::pair<std::string_view, KnownFields>>({
      {"rooms", room_fields},
      {"player", player_fields},
      {"items", item_fields},
      {"spareItems", item_fields},
      {"directions", direction_fields},
      {"customActions", action_fields},
      {"cases", case_fields},
  });
  const auto found =
      std::ranges::find(nested, field, [](const auto& entry) { return entry.first; });
  return found == nested.end() ? KnownFields{} : found->second;
}

/// With no vocabulary, every field counts. The limit on nesting bounds the recursion.
std::size_t entries_in(const Document& document, Document::NodeId parent,
                       std::optional<KnownFields> known) {
  std::size_t count = 0;
  const bool is_list = document.type(parent) == JsonType::list;
  for (auto node = parent + 1; node < document.after(parent); node = document.after(node)) {
    if (is_list) {
      count += (document.type(node) == JsonType::null ? 0 : 1) + entries_in(document, node, known);
      continue;
    }
    const std::string_view name = document.text(node++);
    if (!known) {
      count += entries_in(document, node, known);
    } else if (const FieldName* field = find_field(*known, name); field && field->since == 1) {
      count += entries_in(document, node, fields_within(field->name));
    }
  }
  return count;
}

}  // namespace

Fields::Fields(Value object, KnownFields known, Unknown unknown)
    : object_{std::move(object)}, known_{known} {
  object_.for_each_field([&](std::string_view spelling, Document::NodeId node) {
    const Found found{find_field(known, spelling), spelling, node};
    if (found.field != nullptr && is_in_version(*found.field)) {
      take(found);
      return;
    }
    first_unknown_ = first_unknown_.value_or(spelling);
    if (!object_.is_quiet() && (found.field != nullptr || unknown == Unknown::unreported)) {
      object_.source().on_hazard(value_of(found), Source::Hazard::ignored_field);
    }
    if (!object_.is_quiet() && unknown == Unknown::reported) {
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
  const Value value = value_of(found);
  Source& source = value.source();
  if (meant != known_.end()) {
    value.warn(fmt::format("the unknown field {} is ignored; did you mean '{}'?",
                           cite(found.spelling), meant->name));
  } else if (const FieldName* newer = found.field) {
    if (!value.is_null() && !source.newer_fields.contains(newer->name)) {
      std::string& remark = source.newer_fields[newer->name];
      remark = fmt::format("'{}' is ignored, as {}", newer->name, needs_version_of(*newer));
      source.remarks.add(value.place(), Severity::warning, remark);
    }
  } else if (found.spelling != "$schema") {  // That one is meant for the editor.
    std::vector<std::string_view>& names = source.unknown_fields;
    if (names.empty() || value.place().node < source.first_unknown_field.node) {
      source.first_unknown_field = value.place();
    }
    if (names.size() <= Source::most_named && std::ranges::count(names, found.spelling) == 0) {
      names.push_back(found.spelling);
    }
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

const FieldName* Fields::first_too_new() const {
  return first_unknown_ ? find_field(known_, *first_unknown_) : nullptr;
}

std::string Fields::needs_version_of(const FieldName& field) const {
  return object_.source().states_its_version
             ? fmt::format(R"(it needs format version {0}; change "formatVersion" to {0})",
                           field.since)
             : fmt::format(
                   R"(it needs format version {0}; add "formatVersion": {0}, before "rooms")",
                   field.since);
}

std::optional<std::string_view> Fields::one_of(
    std::initializer_list<std::string_view> names) const {
  const auto is_given = [&](std::string_view name) { return !(*this)[name].is_null(); };
  if (std::ranges::count_if(names, is_given) != 1) {
    object_.fail(fmt::format("this needs exactly one of '{}'",
                             fmt::join(names.begin(), names.end(), "', '")));
    return std::nullopt;
  }
  return *std::ranges::find_if(names, is_given);
}

std::optional<std::string_view> Fields::kind(std::initializer_list<Companions> companions,
                                             std::string_view what, Suggester& suggester) const {
  if (object_.type() != JsonType::object) {
    return std::nullopt;  // Reading the fields has reported it.
  }
  std::vector<std::string_view> kinds = given();
  for (const Companions& beside : companions) {
    if (std::ranges::count(kinds, beside.of) > 0) {
      std::erase_if(
          kinds, [&](std::string_view one) { return std::ranges::count(beside.fields, one) > 0; });
    }
  }
  if (const FieldName* newer = first_too_new()) {
    object_.fail(
        fmt::format("there is no {} '{}' yet, as {}", what, newer->name, needs_version_of(*newer)));
  } else if (first_unknown_) {
    object_.fail(fmt::format("there is no {} {}{}", what, cite(*first_unknown_),
                             advice_on_unknown(suggester)));
  } else if (kinds.empty()) {
    object_.fail(
        fmt::format("this {} is empty; give it a field such as '{}'", what, known_[0].name));
  } else if (kinds.size() > 1) {
    object_.fail(fmt::format("'{}' and '{}' are in one object; give each {} its own", kinds[0],
                             kinds[1], what));
  } else {
    return kinds.front();
  }
  return std::nullopt;
}

std::string Fields::advice_on_unknown(Suggester& suggester) const {
  std::vector<std::string_view> names;
  for (const FieldName& field : known_) {
    if (same_but_for_case(*first_unknown_, field.guess)) {
      return fmt::format("; did you mean '{}'?", field.name);
    }
    if (is_in_version(field)) {
      names.push_back(field.name);
    }
  }
  return suggester.suggest(*first_unknown_, names);
}

void for_each_object(const Value& list, KnownFields known,
                     const std::function<void(const Fields&)>& visit) {
  list.for_one_or_each([&](const Value& entry) {
    if (entry.expect_object()) {
      visit({entry, known});
    }
  });
}

std::size_t count_entries(const Document& document, std::size_t format_version) {
  return entries_in(document, Document::root,
                    format_version == 1 ? std::optional<KnownFields>{world_fields} : std::nullopt);
}

}  // namespace dungeon::adventure::loading
