#include "text/printable.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "text/utf8.hpp"

namespace dungeon::text {
namespace {

bool is_control(char32_t character) {
  return (character < 0x20 && character != '\n' && character != '\t') ||
         (character >= 0x7F && character <= 0x9F);
}

}  // namespace

std::string printable(std::string_view text) {
  if (is_plain_ascii(text)) {
    return std::string{text};
  }
  std::string safe;
  while (!text.empty()) {
    if (const char32_t character = pop_character(text); character != '\r') {
      append_character(safe, is_control(character) ? replacement_character : character);
    }
  }
  return safe;
}

std::string with_xml_characters_only(std::string_view text) {
  const std::string shown = printable(text);
  std::string safe;
  for (std::string_view rest = shown; !rest.empty();) {
    const char32_t character = pop_character(rest);
    const bool is_barred = character == 0xFFFE || character == 0xFFFF;
    append_character(safe, is_barred ? replacement_character : character);
  }
  return safe;
}

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char byte : with_xml_characters_only(text)) {
    switch (byte) {
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '&': escaped += "&amp;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += byte;
    }
  }
  return escaped;
}

std::string in_quotes(std::string_view value) {
  constexpr int most_characters = 200;
  std::string_view rest = value;
  for (int shown = 0; shown < most_characters && !rest.empty(); ++shown) {
    pop_character(rest);
  }
  std::string shown = printable(value.substr(0, value.size() - rest.size()));
  std::ranges::replace(shown, '\n', ' ');
  return fmt::format("'{}{}'", shown, rest.empty() ? "" : "...");
}

std::string counted(long long count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace dungeon::text
