#pragma once

#include <iostream>
#include <string>
#include <string_view>
#include <system_error>

#include <fmt/core.h>

#include "dungeon/model/expected.hpp"
#include "dungeon/view/text.hpp"

// What the program says for itself, apart from the game or the result.
namespace dungeon::app {

using text::in_quotes;

/// A line on standard error, after all that has been written to standard output.
template <class... Values>
void notice(fmt::format_string<const Values&...> line, const Values&... values) {
  std::cerr << text::printable(fmt::format(line, values...)) + '\n';
}

/// The same for a fault, with the program's name.
template <class... Values>
void complain(fmt::format_string<const Values&...> line, const Values&... values) {
  notice("dungeon: {}", fmt::format(line, values...));
}

/// Throws an Error, for `main` to print. It names the value, the cause and what would work.
template <class... Values>
[[noreturn]] void fail(fmt::format_string<const Values&...> message, const Values&... values) {
  throw Error{fmt::format(message, values...)};
}

/// The same about a file: "cannot write to 'game': file too large".
[[noreturn]] inline void cannot(std::string_view verb, const std::string& path,
                                std::string_view cause) {
  fail("cannot {} {}: {}", verb, in_quotes(path), cause);
}

/// An errno in words, to follow a colon: "no space left on device".
inline std::string cause_of(int error) {
  const std::string message = std::generic_category().message(error);
  return text::ascii_lower(message.substr(0, 1)) + message.substr(1);
}

}  // namespace dungeon::app
