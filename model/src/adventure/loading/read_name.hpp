#pragma once

#include <optional>
#include <string_view>

#include "adventure/loading/value.hpp"

namespace dungeon::adventure::loading {

/// Text that must be there and not blank. `what` is for the error: "a room".
std::optional<std::string_view> require_name(const Value& value, std::string_view what);

/// The name of a part that is skipped, with a warning, if it has none.
std::optional<std::string_view> name_or_skip(const Value& name, std::string_view part);

}  // namespace dungeon::adventure::loading
