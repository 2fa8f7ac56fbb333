#pragma once

#include <cstddef>
#include <string_view>

namespace dungeon::adventure::loading {

/// A piece of text that may or may not be good JSON. The parser judges it; a token only finds it.
struct Token {
  enum class Kind {
    opener,
    closer,
    comma,
    colon,
    string,
    /// A number, `true`, `false`, `null`, or anything else that stands outside quotes.
    word,
    comment,
    unclosed_string,
    unclosed_comment,
    end
  };

  Kind kind = Kind::end;
  std::size_t offset = 0;
  std::string_view text;

  std::size_t end_offset() const { return offset + text.size(); }
};

/// The first token at or after `offset`.
Token token_at(std::string_view source, std::size_t offset);

}  // namespace dungeon::adventure::loading
