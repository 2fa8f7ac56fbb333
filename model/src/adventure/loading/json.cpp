#include "adventure/loading/json.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>

#include <fmt/format.h>

#include "adventure/excerpt.hpp"
#include "adventure/loading/encoding.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

[[noreturn]] void not_json(std::size_t offset, std::string_view cause) {
  throw SyntaxError{offset, fmt::format("not JSON: {}", cause)};
}

/// The length of the string that starts the text, with its quotes, or 0 if its line ends first.
std::size_t string_length(std::string_view text) {
  bool is_escaped = false;
  for (std::size_t at = 1; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at) {
    if (text[at] == '"' && !is_escaped) {
      return at + 1;
    }
    is_escaped = text[at] == '\\' && !is_escaped;
  }
  return 0;
}

bool is_json_number(std::string_view word) {
  const auto pop = [&](std::string_view choices, std::size_t most = std::string_view::npos) {
    const std::size_t count = std::min({word.find_first_not_of(choices), word.size(), most});
    word.remove_prefix(count);
    return count > 0;
  };
  constexpr std::string_view digits = "0123456789";
  pop("-", 1);
  bool is_sound = (pop("0", 1) || pop(digits)) && (!pop(".", 1) || pop(digits));
  if (pop("eE", 1)) {
    pop("+-", 1);
    is_sound = is_sound && pop(digits);
  }
  return is_sound && word.empty();
}

/// The code of the escape such as \u00E9 that starts the text.
std::optional<std::uint16_t> escaped_unit(std::string_view text) {
  const bool is_escape = text.size() >= 6 && text.starts_with("\\u");
  return is_escape ? text::number_in<std::uint16_t>(text.substr(2, 4), 16) : std::nullopt;
}

/// Appends what the escape that starts the text stands for. Returns its length.
std::size_t append_escape(std::string_view escape, std::size_t offset, std::string& to) {
  if (const auto letter = std::string_view{R"("\/bfnrt)"}.find(escape[1]);
      letter != std::string_view::npos) {
    to += std::string_view{"\"\\/\b\f\n\r\t"}[letter];
    return 2;
  }
  const auto unit = escaped_unit(escape);
  if (!unit) {
    not_json(offset, R"(this backslash starts no valid escape, such as \n, \" or \u00E9; )"
                     R"(for a backslash itself, write \\)");
  }
  const auto character = joined_units(*unit, escaped_unit(escape.substr(6)).value_or(0));
  if (!character) {
    not_json(offset, fmt::format(R"({} is half of a character; write both halves, as in )"
                                 R"(\uD83D\uDE00, or the character itself)",
                                 escape.substr(0, 6)));
  }
  text::append_character(to, *character);
  return character == *unit ? 6 : 12;
}

}  // namespace

class Document::Parser {
 public:
  Parser(std::string& source, SourceMap& map, Document& document)
      : source_{source}, map_{map}, document_{document} {}

  void parse() {
    advance();
    if (token_.empty()) {
      not_json(0, "the file is empty");
    }
    read_value(0);
    if (!token_.empty()) {
      fail_expecting("the end of the file");
    }
  }

 private:
  void read_value(int depth) {
    if (token_ == "[" || token_ == "{") {
      read_parts(token_ == "{", depth + 1);
    } else if (token_.starts_with('"')) {
      read_string();
    } else if (token_ == "true" || token_ == "false") {
      add(JsonType::boolean);
    } else if (token_ == "null" || is_json_number(token_)) {
      add(token_ == "null" ? JsonType::null : JsonType::number);
    } else {
      fail_expecting("a value");
    }
    advance();
  }

  void read_parts(bool is_object, int depth) {
    constexpr int deepest = 64;
    if (depth > deepest) {
      throw SyntaxError{
          at_, fmt::format("lists and objects are nested past the limit of {} levels", deepest)};
    }
    const std::string_view closer = is_object ? "}" : "]";
    Node& node = add(is_object ? JsonType::object : JsonType::list);
    for (advance(); token_ != closer;) {
      if (is_object) {
        read_name();
      }
      read_value(depth);
      if (token_ == ",") {
        char& comma = source_[at_];
        advance();
        comma = token_ == closer ? ' ' : ',';
      } else if (token_ != closer) {
        fail_expecting(fmt::format("',' or '{}'", closer));
      }
    }
    node.extent = static_cast<NodeId>(document_.nodes_.size());
  }

  void read_name() {
    if (!token_.starts_with('"')) {
      fail_expecting("a field's name in double quotes");
    }
    read_value(0);
    if (token_ != ":") {
      fail_expecting("':' after the field's name");
    }
    advance();
  }

  void read_string() {
    if (!is_closed_) {
      not_json(at_, R"(this text has no closing quote on its line; write a line break as \n)");
    }
    Node& node = add(JsonType::string);
    const auto is_plain = [](unsigned char byte) { return byte >= ' ' && byte != '\\'; };
    if (std::ranges::all_of(token_, is_plain)) {
      return;
    }
    node.has_escapes = 1;
    node.extent = static_cast<std::uint32_t>(document_.unescaped_.size());
    std::string& content = document_.unescaped_.emplace_back();
    for (std::size_t next = 1; next + 1 < token_.size();) {
      if (token_[next] == '\\') {
        next += append_escape(token_.substr(next), at_ + next, content);
      } else if (is_plain(static_cast<unsigned char>(token_[next]))) {
        content += token_[next++];
      } else {
        not_json(at_ + next, "text cannot hold a raw tab or control character; write " +
                                 excerpt(token_.substr(next, 1)));
      }
    }
  }

  Node& add(JsonType type) {
    return document_.nodes_.emplace_back(Node{static_cast<std::uint32_t>(type) & 0x7U, 0,
                                              static_cast<std::uint32_t>(at_) & 0xFFF'FFFFU,
                                              static_cast<std::uint32_t>(token_.size())});
  }

  /// Moves to the next token, which is empty at the end of the file.
  void advance() {
    constexpr std::size_t between_landmarks = 512;
    at_ += token_.size();
    do {
      while (source_[at_] == ' ' || source_[at_] == '\n' || source_[at_] == '\r' ||
             source_[at_] == '\t') {
        ++at_;
      }
    } while (source_[at_] == '/' && blank_comment());
    if (at_ > map_.last_mark() + between_landmarks) {
      map_.mark(at_, source_);
    }
    const std::string_view rest = std::string_view{source_}.substr(at_);
    if (rest.starts_with('"')) {
      const std::size_t length = string_length(rest);
      is_closed_ = length > 0;
      token_ = rest.substr(0, is_closed_ ? length : rest.find_first_of("\r\n"));
    } else {
      const bool is_sign = rest.substr(0, 1).find_first_of(",:{}[]") == 0;
      token_ = rest.substr(0, is_sign ? 1 : rest.find_first_of(",:{}[]\"/ \t\r\n", 1));
    }
  }

  bool blank_comment() {
    std::string_view comment = std::string_view{source_}.substr(at_);
    if (comment.starts_with("//")) {
      comment = comment.substr(0, comment.find_first_of("\r\n"));
    } else if (!comment.starts_with("/*")) {
      return false;
    } else if (const std::size_t close = comment.find("*/", 2); close != std::string_view::npos) {
      comment = comment.substr(0, close + 2);
    } else {
      not_json(at_, "this comment is never closed with */");
    }
    const std::size_t end = at_ + comment.size();
    if (!std::ranges::all_of(comment, text::is_ascii)) {
      map_.mark(end, source_);  // Its spaces will take more columns than it does.
    }
    for (; at_ < end; ++at_) {
      source_[at_] = source_[at_] == '\n' || source_[at_] == '\r' ? source_[at_] : ' ';
    }
    return true;
  }

  [[noreturn]] void fail_expecting(std::string_view wanted) const {
    const bool is_quote =
        std::ranges::any_of(std::initializer_list<std::string_view>{"'", "‘", "“", "”", "„"},
                            [&](std::string_view quote) { return token_.starts_with(quote); });
    not_json(at_, fmt::format("expected {}, but found {}{}", wanted,
                              token_.empty() ? "the end of the file" : cite(token_),
                              is_quote ? "; text goes in straight double quotes" : ""));
  }

  std::string& source_;
  SourceMap& map_;
  Document& document_;
  std::size_t at_ = 0;
  std::string_view token_;
  /// Whether the token, if it is a string, has its closing quote.
  bool is_closed_ = false;
};

Document::Document(std::string& source, SourceMap& map) : source_{source} {
  // Far above any file that the program reads. It keeps every offset within a node's field.
  if (source.size() > std::size_t{1} << 28U) {
    throw SyntaxError{0, "the text is past the limit of 256 MiB"};
  }
  if (const std::size_t nul = source.find('\0'); nul != std::string::npos) {
    not_json(nul, "this is a NUL character; a world is UTF-8 or UTF-16 text");
  }
  Parser{source, map, *this}.parse();
}

std::string_view Document::text(NodeId id) const {
  const Node& node = nodes_[id];
  if (type(id) == JsonType::string) {
    return node.has_escapes != 0 ? unescaped_[node.extent]
                                 : source_.substr(node.offset + 1U, node.extent - 2);
  }
  const bool is_spelt = type(id) == JsonType::boolean || type(id) == JsonType::number;
  return source_.substr(node.offset, is_spelt ? node.extent : 0);
}

std::size_t Document::end_offset(NodeId node) const {
  const std::size_t start = offset(node);
  if (type(node) < JsonType::list) {
    return start + (type(node) == JsonType::string ? string_length(source_.substr(start))
                                                   : nodes_[node].extent);
  }
  NodeId last = node;
  for (NodeId part = node + 1; part < after(node); part = after(part)) {
    last = part;
  }
  return source_.find_first_of("]}", last == node ? start : end_offset(last)) + 1;
}

}  // namespace dungeon::adventure::loading
