#include "adventure/source_map.hpp"

#include <algorithm>

#include "adventure/loading/json/tokens.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

using loading::Token;

bool starts_a_node(const Token& token) {
  return token.kind == Token::Kind::opener || token.kind == Token::Kind::string ||
         token.kind == Token::Kind::word;
}

}  // namespace

TextPosition TextPosition::after(std::string_view text) const {
  TextPosition end = *this;
  for (char previous = 0; !text.empty();) {
    const char byte = text.front();
    if (text::is_ascii(byte)) {
      text.remove_prefix(1);
    } else {
      text::pop_character(text);
    }
    if (byte == '\r' || byte == '\n') {
      end.line += previous == '\r' && byte == '\n' ? 0 : 1;
      end.column = 1;
    } else {
      ++end.column;
    }
    previous = byte;
  }
  return end;
}

SourceMap::SourceMap(std::string_view json) {
  constexpr std::size_t spacing = 512;
  Landmark last{0, 0, {}};
  bool is_due = true;
  std::uint32_t node = 0;
  for (Token token = loading::token_at(json, 0); token.kind != Token::Kind::end;
       token = loading::token_at(json, token.end_offset())) {
    // Blanking a comment can change its width, so no search may have to cross one.
    is_due = is_due || token.kind == Token::Kind::comment || token.offset > last.offset + spacing;
    if (!starts_a_node(token)) {
      continue;
    }
    if (is_due) {
      const std::string_view between = json.substr(last.offset, token.offset - last.offset);
      last = landmarks_.emplace_back(Landmark{node, token.offset, last.position.after(between)});
      is_due = false;
    }
    ++node;
  }
}

TextPosition SourceMap::position_of(std::uint32_t node, std::string_view json) const {
  const auto next = std::ranges::upper_bound(landmarks_, node, {}, &Landmark::node);
  if (next == landmarks_.begin()) {
    return {0, 0};
  }
  const Landmark& from = next[-1];
  Token token = loading::token_at(json, from.offset);
  for (std::uint32_t reached = from.node; reached < node && token.kind != Token::Kind::end;) {
    token = loading::token_at(json, token.end_offset());
    reached += starts_a_node(token) ? 1U : 0U;
  }
  return from.position.after(json.substr(from.offset, token.offset - from.offset));
}

void SourceMap::locate(Diagnostic& diagnostic, std::uint32_t node, std::string_view json) const {
  const TextPosition at = position_of(node, json);
  diagnostic.line = at.line;
  diagnostic.column = at.column;
}

}  // namespace dungeon::adventure
