#include "adventure/loading/read_name.hpp"

#include <fmt/format.h>

#include "adventure/loading/name_index.hpp"

namespace dungeon::adventure::loading {
namespace {

/// Null or blank, as against a value of the wrong type.
bool names_nothing(const Value& value) {
  return value.is_null() || (value.type() == JsonType::string && is_blank(*value.text()));
}

}  // namespace

std::optional<std::string_view> require_name(const Value& value, std::string_view what) {
  if (names_nothing(value)) {
    value.fail(fmt::format("this is {}; give the name of {}", value.is_null() ? "missing" : "empty",
                           what));
    return std::nullopt;
  }
  return value.text();
}

std::optional<std::string_view> name_or_skip(const Value& name, std::string_view part) {
  if (names_nothing(name)) {
    name.warn(fmt::format("this {} has no name, so it is skipped", part));
    return std::nullopt;
  }
  return name.text();
}

}  // namespace dungeon::adventure::loading
