#pragma once

#include <string>
#include <string_view>

#include "dungeon/view/text.hpp"

namespace dungeon::text {

/// "1 arrow", "3 arrows".
std::string counted(long long count, std::string_view one, std::string_view many);

/// How many columns of a terminal it takes: 2 for a wide character, 0 for a combining one.
int width_of(char32_t character);
int width_of(std::string_view line);

/// Text as `printable` gives it, with U+FFFD also for the characters that XML cannot hold even as
/// an entity. Markup is left for the caller to escape.
std::string with_xml_characters_only(std::string_view text);
/// The same, with markup escaped for an element or a quoted attribute.
std::string xml_escaped(std::string_view text);

}  // namespace dungeon::text
