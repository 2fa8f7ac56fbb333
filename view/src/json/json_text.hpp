#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dungeon {

/// A JSON value that is only ever written, and so is just its text. A library's tree of values
/// would cost more to build than a turn does to play, and more to compile than the rest of the
/// view.
class JsonText {
 public:
  using Fields = std::initializer_list<std::pair<std::string_view, JsonText>>;

  JsonText() = default;
  JsonText(Fields fields);
  /// As pure ASCII, it is safe for a terminal and for any reader's idea of a line break.
  JsonText(std::string_view text);
  JsonText(const char* text) : JsonText(std::string_view{text}) {}
  JsonText(const std::string& text) : JsonText(std::string_view{text}) {}
  JsonText(bool value) : text_{value ? "true" : "false"} {}
  JsonText(std::integral auto number) : text_{std::to_string(number)} {}
  template <class Value>
  JsonText(const std::optional<Value>& value) : JsonText(value ? JsonText(*value) : JsonText()) {}
  template <class Value>
  JsonText(const std::vector<Value>& values)
      : JsonText(list(values, [](const Value& value) { return JsonText(value); })) {}
  /// The values that dungeon/view/json.hpp encodes.
  template <class Value>
    requires requires(JsonText& json, const Value& value) { to_json(json, value); }
  JsonText(const Value& value) {
    to_json(*this, value);
  }

  template <class Range, class Convert>
  static JsonText list(const Range& range, Convert convert) {
    JsonText whole;
    whole.text_ = "[]";
    for (const auto& element : range) {
      whole.append(JsonText(convert(element)).text_, ']');
    }
    return whole;
  }

  /// Adds a field, whose name is new and plain ASCII, to an object.
  JsonText& emplace(std::string_view name, const JsonText& value);
  JsonText& emplace_if(bool applies, std::string_view name, const JsonText& value) {
    return applies ? emplace(name, value) : *this;
  }
  std::string line() const { return text_ + '\n'; }

 private:
  void append(std::string_view member, char closing);

  std::string text_ = "null";
};

}  // namespace dungeon
