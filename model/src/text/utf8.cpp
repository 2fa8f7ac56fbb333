#include "text/utf8.hpp"

#include <array>
#include <utility>

#include <utf8proc.h>

namespace dungeon::text {
namespace {

/// The length of the first character, or a negative number if the text does not start with one.
std::ptrdiff_t decode_first(std::string_view text, utf8proc_int32_t& character) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                          &character);
}

}  // namespace

bool is_plain_ascii(std::string_view text) {
  // With no early return, and a fixed count, the compiler tests many bytes at once.
  constexpr std::size_t block = 16;
  const auto is_odd = [](char byte) -> unsigned char {
    return static_cast<unsigned char>(byte - ' ') > '~' - ' ' && byte != '\n' ? 1 : 0;
  };
  if (text.size() < block) {
    return std::ranges::none_of(text, is_odd);
  }
  // The last block overlaps the one before, and the lanes are put together only once.
  std::array<unsigned char, block> odd{};
  for (std::size_t at = 0; at < text.size(); at += block) {
    const char* const bytes = text.data() + std::min(at, text.size() - block);
    for (std::size_t i = 0; i < block; ++i) {
      odd[i] |= is_odd(bytes[i]);
    }
  }
  return odd == decltype(odd){};
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& byte : lower) {
    byte = ascii_lower(byte);
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

char32_t pop_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = decode_first(text, character);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

void append_character(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::size_t wide_space_at_end(std::string_view text) {
  for (std::size_t length = 2; length <= 3 && length <= text.size(); ++length) {
    utf8proc_int32_t character = 0;
    if (std::cmp_equal(decode_first(text.substr(text.size() - length), character), length)) {
      return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS ? length : 0;
    }
  }
  return 0;
}

bool is_utf8(std::string_view text) {
  utf8proc_int32_t character = 0;
  while (!text.empty()) {
    const auto length = is_ascii(text.front()) ? 1 : decode_first(text, character);
    if (length < 0) {
      return false;
    }
    text.remove_prefix(static_cast<std::size_t>(length));
  }
  return true;
}

std::string repair_utf8(std::string_view text) {
  std::string repaired;
  while (!text.empty()) {
    append_character(repaired, pop_character(text));
  }
  return repaired;
}

std::string cited(std::string_view text) {
  constexpr std::size_t longest = 40;
  return "'" + repair_utf8(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

}  // namespace dungeon::text
