#include "adventure/loading/json/syntax.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "adventure/excerpt.hpp"
#include "adventure/loading/json/tokens.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure::loading {
namespace {

using Kind = Token::Kind;

void blank_out(std::string& source, const Token& token) {
  std::ranges::replace_if(
      std::span{source}.subspan(token.offset, token.text.size()),
      [](char byte) { return byte != '\n' && byte != '\r'; }, ' ');
}

/// Follows the tokens that the parser accepted, to know what it wanted next.
class Expectation {
 public:
  void pass(const Token& token) {
    if (token.kind == Kind::opener) {
      closers_ += token.text == "{" ? '}' : ']';
    } else if (token.kind == Kind::closer && !closers_.empty()) {
      closers_.pop_back();
    }
    if (token.kind == Kind::opener || token.kind == Kind::comma) {
      next_ = closers_.ends_with('}') ? Next::field : Next::value;
    } else if (token.kind == Kind::colon) {
      next_ = Next::value;
    } else {
      next_ = next_ == Next::field && token.kind == Kind::string ? Next::colon : Next::separator;
    }
  }

  bool allows_string() const { return next_ == Next::value || next_ == Next::field; }

  std::string in_words() const {
    switch (next_) {
      case Next::value: return "a value";
      case Next::field: return "a field's name in double quotes";
      case Next::colon: return "':' after the field's name";
      case Next::separator: break;
    }
    return closers_.empty() ? "the end of the file" : fmt::format("',' or '{}'", closers_.back());
  }

 private:
  enum class Next { value, field, colon, separator };

  Next next_ = Next::value;
  std::string closers_;
};

/// The parser reads past such a word (`tru`, `1.`) before it can tell that the word is wrong.
bool is_unfinished_word(const Token& token) {
  return token.kind == Kind::word && token.text != "true" && token.text != "false" &&
         token.text != "null" && (token.text.back() < '0' || token.text.back() > '9');
}

/// The code of the escape such as \u00E9 that starts the text, or 0.
unsigned escaped_unit(std::string_view text) {
  constexpr std::size_t length = 6;
  const bool is_escape = text.size() >= length && text.starts_with("\\u");
  return is_escape ? text::number_in<unsigned>(text.substr(2, length - 2), 16).value_or(0) : 0;
}

/// The first escape before `end` that is half of a surrogate pair without the other half.
std::optional<SyntaxError> find_lone_surrogate(const Token& string, std::size_t end) {
  const auto is_second_half = [](unsigned unit) { return unit >= 0xDC00 && unit <= 0xDFFF; };
  const std::string_view text = string.text;
  for (std::size_t at = text.find('\\'); at < text.size() && string.offset + at <= end;
       at = text.find('\\', at + 2)) {
    const unsigned unit = escaped_unit(text.substr(at));
    if (unit < 0xD800 || unit > 0xDFFF) {
      continue;
    }
    if (is_second_half(unit) || !is_second_half(escaped_unit(text.substr(at + 6)))) {
      return SyntaxError{
          string.offset + at,
          fmt::format(
              R"({} is half of a character; write both halves, as in \uD83D\uDE00, or the character itself)",
              text.substr(at, 6))};
    }
    at += 6;
  }
  return std::nullopt;
}

SyntaxError explain_bad_string(std::string_view source, const Token& string, std::size_t offset) {
  if (auto error = find_lone_surrogate(string, offset)) {
    return *std::move(error);
  }
  if (static_cast<unsigned char>(source[offset]) < ' ') {
    return {offset, fmt::format("text cannot hold a raw tab or control character; write {}",
                                excerpt(source.substr(offset, 1)))};
  }
  return {source.rfind('\\', offset),
          R"(this backslash starts no valid escape, such as \n, \" or \u00E9; for a backslash )"
          R"(itself, write \\)"};
}

SyntaxError explain_unexpected(const Token& token, const Expectation& expected) {
  const bool is_quote =
      std::ranges::any_of(std::initializer_list<std::string_view>{"'", "‘", "“", "”", "„"},
                          [&](std::string_view quote) { return token.text.starts_with(quote); });
  return {token.offset,
          fmt::format("expected {}, but found {}{}", expected.in_words(),
                      token.kind == Kind::end ? "the end of the file" : cite(token.text),
                      is_quote ? "; text goes in straight double quotes" : "")};
}

SyntaxError find_culprit(std::string_view source, std::size_t bytes_read) {
  Expectation expected;
  Token token = token_at(source, 0);
  if (token.kind == Kind::end) {
    return {0, "the file is empty"};
  }
  while (token.kind != Kind::end && token.end_offset() < bytes_read && !is_unfinished_word(token) &&
         token.kind != Kind::unclosed_string) {
    expected.pass(token);
    token = token_at(source, token.end_offset());
  }
  if (token.kind == Kind::unclosed_comment) {
    return {token.offset, "this comment is never closed with */"};
  }
  if (token.kind == Kind::unclosed_string && expected.allows_string()) {
    return {token.offset,
            R"(this text has no closing quote on its line; write a line break as \n)"};
  }
  if (token.kind == Kind::string && expected.allows_string()) {
    return explain_bad_string(source, token, bytes_read - 1);
  }
  return explain_unexpected(token, expected);
}

}  // namespace

std::optional<SyntaxError> make_strict(std::string& source) {
  if (const std::size_t nul = source.find('\0'); nul != std::string::npos) {
    return SyntaxError{nul, "not JSON: this is a NUL character; a world is UTF-8 or UTF-16 text"};
  }
  int depth = 0;
  Kind previous = Kind::end;
  std::optional<Token> comma_after_value;
  for (Token token = token_at(source, 0); token.kind != Kind::end;
       token = token_at(source, token.end_offset())) {
    if (token.kind == Kind::comment) {
      blank_out(source, token);
      continue;
    }
    if (token.kind == Kind::opener && ++depth > deepest_nesting) {
      return SyntaxError{token.offset, fmt::format("lists and objects are nested past the limit of "
                                                   "{} levels",
                                                   deepest_nesting)};
    }
    if (token.kind == Kind::closer) {
      --depth;
      if (comma_after_value) {
        blank_out(source, *comma_after_value);
      }
    }
    const bool after_value =
        previous == Kind::string || previous == Kind::word || previous == Kind::closer;
    comma_after_value =
        token.kind == Kind::comma && after_value ? std::optional{token} : std::nullopt;
    previous = token.kind;
  }
  return std::nullopt;
}

SyntaxError explain_syntax_error(std::string_view source, std::size_t bytes_read) {
  SyntaxError error = find_culprit(source, bytes_read);
  error.message.insert(0, "not JSON: ");
  return error;
}

SyntaxError number_too_large(std::string_view number, std::size_t bytes_read) {
  return {bytes_read - number.size(),
          fmt::format("the number {} is too large; to keep it as it is, put it in double quotes",
                      excerpt(number))};
}

}  // namespace dungeon::adventure::loading
