#pragma once

#include <string_view>

#include "dungeon/view/charset.hpp"

namespace dungeon::app {

/// Empty if it is not set.
std::string_view environment_variable(const char* name);

/// Whether a person is typing.
bool input_is_terminal();
/// Whether they also see the output as it comes.
bool at_terminal();

/// Box drawing, if the locale that the user chose is UTF-8.
Charset locale_charset();

}  // namespace dungeon::app
