#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// For a front end that reads typed words as the library does. None of it depends on the locale.
namespace dungeon::text {

/// Nothing unless the text is a number and no more, and it fits.
template <class Number = std::uint64_t>
std::optional<Number> number_in(std::string_view text, int base = 10) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{number}
                                                                  : std::nullopt;
}

std::string ascii_lower(std::string_view text);

/// Removes the first character of non-empty text. A byte that is not UTF-8 reads as U+FFFD.
char32_t pop_character(std::string_view& text);
void append_character(std::string& text, char32_t character);

/// The candidate that `name` is most likely a slip for, if any is close.
std::optional<std::string> likely_meant(std::string_view name,
                                        std::span<const std::string> candidates);

}  // namespace dungeon::text
