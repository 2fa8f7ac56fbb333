#include "saving/stored_json.hpp"

#include "dungeon/model/fault.hpp"

namespace dungeon::stored {

Json parse(std::string_view text, std::size_t most_parts) {
  // The parser's own callback could tell this, but with one it takes quadratic time over a list.
  constexpr int deepest = 8;
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0, parts = 0; at < text.size(); ++at) {
    const char byte = text[at];
    at += byte == '\\' ? 1 : 0;
    is_quoted = is_quoted != (byte == '"');
    if (!is_quoted) {
      depth += int{byte == '[' || byte == '{'} - int{byte == ']' || byte == '}'};
      if (depth > deepest || (byte == ',' && ++parts > most_parts)) {
        return nullptr;
      }
    }
  }
  return Json::parse(text, nullptr, false);
}

const Json& member(const Json& object, const char* name) {
  static const Json absent;
  return object.contains(name) ? object.at(name) : absent;
}

std::string_view text_in(const Json& object, const char* name) {
  const auto* text = member(object, name).get_ptr<const std::string*>();
  return text != nullptr ? *text : std::string_view{};
}

std::uint64_t count_in(const Json& object, const char* name, std::uint64_t most) {
  const Json& value = member(object, name);
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > most) {
    throw Error{Fault::bad_field, name};
  }
  return value.get<std::uint64_t>();
}

}  // namespace dungeon::stored
