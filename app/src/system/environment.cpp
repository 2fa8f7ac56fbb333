#include "system/environment.hpp"

#include <cstdlib>

#include <unistd.h>

#include "dungeon/view/text.hpp"

namespace dungeon::app {

std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool input_is_terminal() { return ::isatty(STDIN_FILENO) == 1; }

bool at_terminal() { return input_is_terminal() && ::isatty(STDOUT_FILENO) == 1; }

Charset locale_charset() {
  // The name is enough. Loading the locale would slow the start, and fails if it is not installed.
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (const std::string locale = text::ascii_lower(environment_variable(name)); !locale.empty()) {
      const bool utf8 =
          locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
      return utf8 ? Charset::unicode : Charset::ascii;
    }
  }
  return Charset::ascii;
}

}  // namespace dungeon::app
