#pragma once

#include <optional>
#include <string_view>

namespace dungeon::app {

struct WindowSize {
  int rows;
  int columns;
};

/// The present size of the terminal on standard output, if it is one and knows.
std::optional<WindowSize> window_size();

/// Writes a line to standard output, wrapped at the terminal's width unless it is part of a map.
void print_wrapped(std::string_view line);

/// Has the C library, and so libedit and ncurses, read text as UTF-8, as the games do in any
/// locale.
void use_utf8_characters();

}  // namespace dungeon::app
