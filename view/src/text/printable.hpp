#pragma once

#include <string>
#include <string_view>

namespace dungeon::text {

/// Text from a world or a player, made safe for a terminal. Carriage returns are dropped; other
/// control characters but newline and tab, and bytes that are not UTF-8, become U+FFFD.
std::string printable(std::string_view text);

/// A value for a message: printable, on one line, cut short if it is long, and in single quotes.
std::string in_quotes(std::string_view value);

/// "1 arrow", "3 arrows".
std::string counted(long long count, std::string_view one, std::string_view many);

}  // namespace dungeon::text
