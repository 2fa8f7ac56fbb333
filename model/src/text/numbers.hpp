#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace dungeon::text {

/// Nothing unless the text is a number and no more, and it fits.
template <class Number = std::uint64_t>
std::optional<Number> number_in(std::string_view text, int base = 10) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{number}
                                                                  : std::nullopt;
}

}  // namespace dungeon::text
