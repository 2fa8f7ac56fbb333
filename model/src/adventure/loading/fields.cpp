#include "adventure/loading/fields.hpp"

#include <algorithm>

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

Fields::Fields(const Value& object, std::span<const FieldName> known, Slips slips)
    : object_{object}, known_{known}, found_(known.size()) {
  object.for_each_field([&](std::string_view spelling, Document::NodeId node) {
    if (const FieldName* match = find_field(known, spelling)) {
      take(static_cast<std::size_t>(match - known.data()), {spelling, node});
      return;
    }
    first_unknown_ = first_unknown_.value_or(spelling);
    if (slips == Slips::reported) {
      warn_if_misspelt({spelling, node});
    }
  });
}

// Of two values the later counts, as in most readers of JSON. But null never displaces a value,
// and another spelling never displaces the proper one.
void Fields::take(std::size_t index, const Found& found) {
  Found& kept = found_[index];
  if (!kept.node || object_.field(kept.spelling, kept.node).is_null()) {
    kept = found;
    return;
  }
  const Value value = object_.field(found.spelling, found.node);
  if (value.is_null()) {
    return;
  }
  const std::string_view name = known_[index].name;
  if (kept.spelling == name && found.spelling != name) {
    value.warn(fmt::format("'{}' is given too, so this is ignored", name));
    return;
  }
  value.warn(fmt::format("'{}' is given more than once; the earlier value is ignored", name));
  kept = found;
}

void Fields::warn_if_misspelt(const Found& found) const {
  const auto meant = std::ranges::find_if(known_, [&](const FieldName& field) {
    return is_slip_for(found.spelling, field.name) || is_slip_for(found.spelling, field.alias) ||
           same_but_for_case(found.spelling, field.guess);
  });
  if (meant != known_.end()) {
    object_.field(found.spelling, found.node)
        .warn(fmt::format("the unknown field {} is ignored; did you mean '{}'?",
                          cite(found.spelling), meant->name));
  }
}

Value Fields::operator[](std::string_view name) const {
  const auto index = std::ranges::find(known_, name, &FieldName::name) - known_.begin();
  const Found& found = found_.at(static_cast<std::size_t>(index));
  return object_.field(found.node ? found.spelling : name, found.node);
}

std::vector<std::string_view> Fields::given() const {
  std::vector<std::string_view> names;
  for (std::size_t index = 0; index < known_.size(); ++index) {
    if (found_[index].node && !(*this)[known_[index].name].is_null()) {
      names.push_back(known_[index].name);
    }
  }
  return names;
}

}  // namespace dungeon::adventure::loading
