#include "adventure/excerpt.hpp"

#include <cstdint>

#include <fmt/format.h>

#include "text/utf8.hpp"

namespace dungeon::adventure {

std::string excerpt(std::string_view words) {
  constexpr int most_characters = 60;
  std::string shown;
  for (int count = 0; count < most_characters && !words.empty(); ++count) {
    const char32_t character = text::pop_character(words);
    if (character < 0x20 || (character >= 0x7F && character <= 0xA0) || character == 0xFEFF) {
      shown += fmt::format("\\u{:04X}", std::uint32_t{character});
    } else {
      text::append_character(shown, character);
    }
  }
  return words.empty() ? shown : shown + "...";
}

std::string cite(std::string_view words) { return "'" + excerpt(words) + "'"; }

}  // namespace dungeon::adventure
