#include "json/json_text.hpp"

#include "text/json_string.hpp"

namespace dungeon {

JsonText::JsonText(Fields fields) : text_{"{}"} {
  for (const auto& [name, value] : fields) {
    emplace(name, value);
  }
}

JsonText::JsonText(std::string_view text) : text_{text::json_string(text, true)} {}

JsonText& JsonText::emplace(std::string_view name, const JsonText& value) {
  append(std::string{'"'}.append(name).append("\":").append(value.text_), '}');
  return *this;
}

void JsonText::append(std::string_view member, char closing) {
  text_.pop_back();
  text_.append(text_.size() > 1 ? "," : "").append(member) += closing;
}

}  // namespace dungeon
