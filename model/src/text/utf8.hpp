#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "dungeon/model/text.hpp"

// None of this depends on the locale, so that text is read the same way everywhere.
namespace dungeon::text {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

constexpr char ascii_lower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}
/// Whether it has only the characters from a space to a tilde, and newlines.
bool is_plain_ascii(std::string_view text);

/// Whether `ascii_lower(text) == lower`, without the copy.
constexpr bool lowers_to(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text, lower, {}, [](char byte) { return ascii_lower(byte); });
}

std::string_view trim(std::string_view text);

/// The length in bytes of a no-break or other non-ASCII space that ends the text, or 0.
std::size_t wide_space_at_end(std::string_view text);

bool is_utf8(std::string_view text);
/// The text with each byte that is not UTF-8 replaced by U+FFFD.
std::string repair_utf8(std::string_view text);
/// For an Error: in single quotes, as UTF-8, and cut short if it is long.
std::string cited(std::string_view text);

}  // namespace dungeon::text
