#include "text/xml.hpp"

#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::text {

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

}  // namespace dungeon::text
