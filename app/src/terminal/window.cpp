#include "terminal/window.hpp"

#include <clocale>
#include <iostream>

#include <sys/ioctl.h>
#include <unistd.h>

#include "dungeon/view/text.hpp"

namespace dungeon::app {

std::optional<WindowSize> window_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) {
    return std::nullopt;
  }
  return WindowSize{size.ws_row, size.ws_col};
}

void print_wrapped(std::string_view line) {
  const std::optional<WindowSize> window = window_size();
  if (!window || !text::is_prose(line)) {
    std::cout << line << '\n';
    return;
  }
  for (const std::string& part : text::wrap(line, window->columns)) {
    std::cout << part << '\n';
  }
}

void use_utf8_characters() {
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
    std::setlocale(LC_CTYPE, "");
  }
}

}  // namespace dungeon::app
