#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dungeon::text {

/// How many columns of a terminal it takes: 2 for a wide character, 0 for a combining one.
int width_of(char32_t character);
int width_of(std::string_view line);

/// Breaks one line into lines of at most `width` columns, between words where it can. What follows
/// a break is indented like the line itself or, in a table, like its last column.
std::vector<std::string> wrap(std::string_view line, int width);

/// Whether a line has words in it. A row of a map has none, and wrapping would only scramble it.
bool is_prose(std::string_view line);

}  // namespace dungeon::text
