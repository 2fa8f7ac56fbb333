#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/text.hpp"

// For a front end that shows text at a terminal.
namespace dungeon::text {

/// Text from a world or a player, made safe for a terminal. Carriage returns are dropped; other
/// control characters but newline and tab, and bytes that are not UTF-8, become U+FFFD.
std::string printable(std::string_view text);

/// A value for a message: printable, on one line, cut short if it is long, and in single quotes.
std::string in_quotes(std::string_view value);

/// Breaks one line into lines of at most `width` columns, between words where it can. What follows
/// a break is indented like the line itself or, in a table, like its last column.
std::vector<std::string> wrap(std::string_view line, int width);

/// Whether a line has words in it. A row of a map has none, and wrapping would only scramble it.
bool is_prose(std::string_view line);

}  // namespace dungeon::text
