#pragma once

#include <string_view>

#include "dungeon/view/text.hpp"

namespace dungeon::text {

/// How many columns of a terminal it takes: 2 for a wide character, 0 for a combining one.
int width_of(char32_t character);
int width_of(std::string_view line);

}  // namespace dungeon::text
