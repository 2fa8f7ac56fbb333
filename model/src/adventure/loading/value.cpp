#include "adventure/loading/value.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "dungeon/model/text.hpp"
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

Value Value::part(Document::NodeId node, std::string path, bool absent) const {
  Value value{*source_, std::move(path)};
  value.node_ = node;
  value.absent_ = absent;
  value.quiet_ = quiet_;
  return value;
}

Value Value::with_quiet(bool quiet) const {
  Value value = *this;
  value.quiet_ = quiet;
  return value;
}

std::size_t Value::weight() const {
  const Document& document = source_->document;
  std::size_t weight = 0;
  for (auto node = node_; node < document.after(node_); ++node) {
    weight += 1 + (document.text(node).size() / bytes_to_a_value);
  }
  return weight;
}

JsonType Value::type() const { return absent_ ? JsonType::null : source_->document.type(node_); }

bool Value::expect(JsonType wanted, std::string_view in_words) const {
  if (type() != wanted && !is_null()) {
    fail_expecting(in_words);
  }
  return type() == wanted;
}

bool Value::expect_object() const { return expect(JsonType::object, "an object in { }"); }

std::optional<std::string_view> Value::text() const {
  if (!expect(JsonType::string, "text in double quotes")) {
    return std::nullopt;
  }
  return spelling();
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
    if (document.type(node) == JsonType::null) {
      continue;
    }
    visit(part(node, fmt::format("{}[{}]", path_, index), false));
  }
}

std::size_t Value::entry_count() const {
  if (type() != JsonType::list) {
    return 0;
  }
  const Document& document = source_->document;
  std::size_t count = 0;
  for (auto node = node_ + 1; node < document.after(node_); node = document.after(node)) {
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
  std::string path = is_identifier(name) ? fmt::format("{}.{}", path_, name)
                                         : fmt::format("{}[{}]", path_, cite(name));
  return part(node.value_or(node_), std::move(path), !node);
}

void Value::warn(std::string message) const {
  if (!quiet_) {
    source_->log.add(node_, {Diagnostic::Severity::warning, path_, std::move(message)});
  }
}

void Value::fail(std::string message) const {
  if (!quiet_) {
    source_->log.add(node_, {Diagnostic::Severity::error, path_, std::move(message)});
  }
}

void Value::fail_expecting(std::string_view wanted) const {
  fail(fmt::format("expected {}, but found {}", wanted, describe_value(type(), spelling())));
}

void Value::ignore(std::string_view name) const {
  if (!quiet_) {
    source_->ignored.add(name, place());
  }
}

void Value::ignore_as_too_new(std::string_view name, std::size_t since) const {
  if (!quiet_ && !is_null()) {
    source_->ignored.add_too_new(name, ignored_as_too_new(name, since), place());
  }
}

std::string Value::needs_version(std::size_t since) const {
  return fmt::format("it needs format version {}; {}", since,
                     source_->states_its_version
                         ? fmt::format(R"(change "formatVersion" to {})", since)
                         : fmt::format(R"(add "formatVersion": {}, before "rooms")", since));
}

std::string Value::ignored_as_too_new(std::string_view name, std::size_t since) const {
  return fmt::format("'{}' is ignored, as {}", name, needs_version(since));
}

}  // namespace dungeon::adventure::loading
