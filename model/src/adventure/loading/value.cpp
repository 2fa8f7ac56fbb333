#include "adventure/loading/value.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool is_identifier(std::string_view name) {
  constexpr std::size_t longest = 60;
  return !name.empty() && name.size() <= longest && std::ranges::all_of(name, [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || is_digit(byte) ||
           byte == '_';
  });
}

/// "2" for "2.0", and nothing for "2.5".
std::optional<std::string_view> without_fraction(std::string_view number) {
  const std::string_view whole = number.substr(0, number.find('.'));
  const bool is_whole = number.find_first_not_of('0', whole.size() + 1) == std::string::npos;
  return is_whole ? std::optional{whole} : std::nullopt;
}

std::string describe_value(JsonType type, std::string_view spelling) {
  switch (type) {
    case JsonType::null: return "null";
    case JsonType::boolean: return std::string{spelling};
    case JsonType::number: return "the number " + excerpt(spelling);
    case JsonType::string: return "the text " + cite(spelling);
    case JsonType::list: return "a list";
    case JsonType::object: break;
  }
  return "an object";
}

}  // namespace

bool is_blank(std::string_view name) { return text::fold(name).empty(); }

std::size_t Value::weight() const {
  const Document& document = source_->document;
  std::size_t weight = 0;
  for (auto node = node_; node < document.after(node_); ++node) {
    weight += 1 + (document.text(node).size() / bytes_to_a_value);
  }
  return weight;
}

bool Value::expect(JsonType wanted, std::string_view in_words) const {
  if (type() != wanted && !is_null()) {
    fail_expecting(in_words);
  }
  return type() == wanted;
}

const Value& Value::required(std::string_view what) const {
  if (is_null()) {
    fail(fmt::format("this is missing; give {}", what));
  }
  return *this;
}

std::optional<std::string_view> Value::text() const {
  return expect(JsonType::string, "text in double quotes") ? std::optional{spelling()}
                                                           : std::nullopt;
}

std::optional<std::string_view> Value::name_of(std::string_view what) const {
  if (is_null() || (is_text() && is_blank(spelling()))) {
    fail(fmt::format("this is {}; give the name of {}", is_null() ? "missing" : "empty", what));
    return std::nullopt;
  }
  return text();
}

std::optional<std::string_view> Value::name_or_skip(std::string_view part) const {
  if (is_null() || (is_text() && is_blank(spelling()))) {
    warn(fmt::format("this {} has no name, so it is skipped", part));
    return std::nullopt;
  }
  return text();
}

std::optional<bool> Value::boolean() const {
  if (is_null()) {
    return std::nullopt;
  }
  const std::string word = text::ascii_lower(text::trim(spelling()));
  if (word != "true" && word != "false") {
    fail_expecting("true or false");
    return std::nullopt;
  }
  return word == "true";
}

std::optional<std::string_view> Value::digits() const {
  if (!expect(JsonType::number, "a whole number")) {
    return std::nullopt;
  }
  const auto whole = without_fraction(spelling());
  if (!whole || !std::ranges::all_of(*whole, is_digit)) {
    fail_expecting("a whole number, in digits alone");
    return std::nullopt;
  }
  return whole;
}

std::optional<std::size_t> Value::ordinal() const {
  const auto written = digits();
  if (!written) {
    return std::nullopt;
  }
  const std::size_t number =
      text::number_in<std::size_t>(*written).value_or(std::numeric_limits<std::size_t>::max());
  if (number == 0) {
    fail_expecting("a whole number from 1");
    return std::nullopt;
  }
  return number;
}

std::optional<std::int32_t> Value::integer(std::int32_t least, std::int32_t most) const {
  if (is_null()) {
    return std::nullopt;
  }
  const auto whole = without_fraction(text::trim(spelling()));
  const auto number = whole ? text::number_in<std::int32_t>(*whole) : std::nullopt;
  if (!number || *number < least || *number > most) {
    fail_expecting(fmt::format("a whole number from {} to {}", least, most));
    return std::nullopt;
  }
  return number;
}

void Value::for_each_entry(const Visitor& visit) const {
  if (!expect(JsonType::list, "a list in [ ]")) {
    return;
  }
  const Document& document = source_->document;
  std::size_t index = 0;
  for (auto node = node_ + 1; node < document.after(node_); node = document.after(node), ++index) {
    if (document.type(node) != JsonType::null) {
      visit({*this, node, path_ + '[' + std::to_string(index) + ']', false, quiet_});
    }
  }
}

std::size_t Value::entry_count() const {
  const Document& document = source_->document;
  std::size_t count = 0;
  for (auto node = node_ + 1; type() == JsonType::list && node < document.after(node_);
       node = document.after(node)) {
    ++count;
  }
  return count;
}

void Value::for_one_or_each(const Visitor& visit) const {
  if (type() == JsonType::list) {
    for_each_entry(visit);
  } else if (!is_null()) {
    visit(*this);
  }
}

void Value::for_each_field(const FieldVisitor& visit) const {
  if (!expect_object()) {
    return;
  }
  const Document& document = source_->document;
  for (auto name = node_ + 1; name < document.after(node_); name = document.after(name + 1)) {
    visit(document.text(name), name + 1);
  }
}

Value Value::field(std::string_view name, std::optional<Document::NodeId> node) const {
  std::string path =
      is_identifier(name) ? (path_ + '.').append(name) : path_ + '[' + cite(name) + ']';
  return {*this, node.value_or(node_), std::move(path), !node, quiet_};
}

void Value::report(Severity severity, std::string message) const {
  if (!quiet_) {
    source_->log.add(place(), severity, std::move(message));
  }
}

void Value::give_up(std::string message) const {
  source_->log.add(place(), Severity::error, std::move(message));
  throw GaveUp{};
}

void Value::fail_expecting(std::string_view wanted) const {
  fail(fmt::format("expected {}, but found {}", wanted, describe_value(type(), spelling())));
}

}  // namespace dungeon::adventure::loading
