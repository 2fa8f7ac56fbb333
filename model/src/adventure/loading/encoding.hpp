#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "adventure/loading/diagnostic_log.hpp"

namespace dungeon::adventure::loading {

/// The text of a file in UTF-8, without a byte-order mark. The file is in UTF-8 or UTF-16, or else
/// is taken for Windows-1252, with a warning.
std::string decode(std::string_view bytes, DiagnosticLog& log);

/// The character that starts with a unit of UTF-16, unless that is half of one without the other.
std::optional<char32_t> joined_units(char32_t unit, char32_t next);

}  // namespace dungeon::adventure::loading
