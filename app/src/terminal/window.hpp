#pragma once

#include <clocale>
#include <iostream>
#include <optional>
#include <string_view>

#include <sys/ioctl.h>
#include <unistd.h>

#include "dungeon/view/text.hpp"

namespace dungeon::app {

/// The present size of the terminal on standard output, if it is one and knows.
inline std::optional<winsize> window_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) {
    return std::nullopt;
  }
  return size;
}

/// Writes a line to standard output, wrapped at the terminal's width unless it is part of a map.
inline void print_wrapped(std::string_view line) {
  const std::optional<winsize> window = window_size();
  if (!window || !text::is_prose(line)) {
    std::cout << line << '\n';
    return;
  }
  for (const std::string& part : text::wrap(line, window->ws_col)) {
    std::cout << part << '\n';
  }
}

/// Has libedit and ncurses read text as UTF-8, as the games do in any locale.
inline void use_utf8_characters() {
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
    std::setlocale(LC_CTYPE, "");
  }
}

}  // namespace dungeon::app
