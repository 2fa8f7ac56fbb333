#include "adventure/loading/json/tokens.hpp"

namespace dungeon::adventure::loading {
namespace {

constexpr bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_json_space(char byte) { return byte == ' ' || byte == '\t' || ends_line(byte); }

Token string_token(std::string_view rest, std::size_t offset) {
  std::size_t length = 1;
  for (bool escaped = false; length < rest.size() && !ends_line(rest[length]); ++length) {
    if (rest[length] == '"' && !escaped) {
      return {Token::Kind::string, offset, rest.substr(0, length + 1)};
    }
    escaped = rest[length] == '\\' && !escaped;
  }
  return {Token::Kind::unclosed_string, offset, rest.substr(0, length)};
}

Token comment_or_word(std::string_view rest, std::size_t offset) {
  if (rest.starts_with("//")) {
    return {Token::Kind::comment, offset, rest.substr(0, rest.find_first_of("\r\n"))};
  }
  if (rest.starts_with("/*")) {
    const std::size_t close = rest.find("*/", 2);
    return close == std::string_view::npos
               ? Token{Token::Kind::unclosed_comment, offset, rest}
               : Token{Token::Kind::comment, offset, rest.substr(0, close + 2)};
  }
  return {Token::Kind::word, offset, rest.substr(0, rest.find_first_of(",:{}[]\"/ \t\r\n", 1))};
}

}  // namespace

Token token_at(std::string_view source, std::size_t offset) {
  while (offset < source.size() && is_json_space(source[offset])) {
    ++offset;
  }
  if (offset >= source.size()) {
    return {Token::Kind::end, source.size(), {}};
  }
  const std::string_view rest = source.substr(offset);
  switch (rest.front()) {
    case '{':
    case '[': return {Token::Kind::opener, offset, rest.substr(0, 1)};
    case '}':
    case ']': return {Token::Kind::closer, offset, rest.substr(0, 1)};
    case ',': return {Token::Kind::comma, offset, rest.substr(0, 1)};
    case ':': return {Token::Kind::colon, offset, rest.substr(0, 1)};
    case '"': return string_token(rest, offset);
    default: return comment_or_word(rest, offset);
  }
}

}  // namespace dungeon::adventure::loading
