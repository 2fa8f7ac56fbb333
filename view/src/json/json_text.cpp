#include "json/json_text.hpp"

#include <fmt/core.h>

#include "dungeon/model/text.hpp"

namespace dungeon {

JsonText::JsonText(Fields fields) : text_{"{}"} {
  for (const auto& [name, value] : fields) {
    emplace(name, value);
  }
}

JsonText::JsonText(std::string_view text) : text_{'"'} {
  constexpr std::u32string_view escaped = U"\"\\\b\f\n\r\t";
  constexpr char32_t first_of_pairs = 0x10000;
  while (!text.empty()) {
    const char32_t character = text::pop_character(text);
    if (character >= ' ' && character <= '~' && character != '"' && character != '\\') {
      text_ += static_cast<char>(character);
    } else if (const std::size_t at = escaped.find(character); at != std::u32string_view::npos) {
      text_ += {'\\', R"("\bfnrt)"[at]};
    } else if (character < first_of_pairs) {
      text_ += fmt::format("\\u{:04x}", unsigned{character});
    } else {
      const unsigned bits = character - first_of_pairs;
      text_ += fmt::format("\\u{:04x}\\u{:04x}", 0xD800 + (bits >> 10), 0xDC00 + (bits & 0x3FF));
    }
  }
  text_ += '"';
}

JsonText& JsonText::emplace(std::string_view name, const JsonText& value) {
  append(std::string{'"'}.append(name).append("\":").append(value.text_), '}');
  return *this;
}

void JsonText::append(std::string_view member, char closing) {
  text_.pop_back();
  text_.append(text_.size() > 1 ? "," : "").append(member) += closing;
}

}  // namespace dungeon
