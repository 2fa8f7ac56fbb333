#pragma once

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <string>
#include <string_view>

#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/view/charset.hpp"
#include "dungeon/view/text.hpp"

// What the program is told by its variables and the clock.
namespace dungeon::app {

/// Empty if it is not set.
inline std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// For `--save=~/game`, which a shell leaves as it is.
inline std::string with_home_expanded(std::string_view name) {
  const std::string home{environment_variable("HOME")};
  return (name == "~" || name.starts_with("~/")) && !home.empty()
             ? home + std::string{name.substr(1)}
             : std::string{name};
}

/// Box drawing, if the locale that the user chose is UTF-8.
inline Charset locale_charset() {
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

/// In the time zone that the system has now, even if it had another when the program started.
inline std::tm local_time_of(std::time_t moment) {
  ::tzset();
  std::tm parts{};
  ::localtime_r(&moment, &parts);
  return parts;
}

inline Date today() {
  const std::tm local = local_time_of(std::time(nullptr));
  return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

inline Moment now() { return Moment{std::chrono::seconds{std::time(nullptr)}}; }

}  // namespace dungeon::app
