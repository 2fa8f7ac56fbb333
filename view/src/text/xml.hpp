#pragma once

#include <string>
#include <string_view>

namespace dungeon::text {

/// Text as `printable` gives it, with U+FFFD also for the characters that XML cannot hold even as
/// an entity. Markup is left for the caller to escape.
std::string with_xml_characters_only(std::string_view text);

/// The same, with markup escaped for an element or a quoted attribute.
std::string xml_escaped(std::string_view text);

}  // namespace dungeon::text
