#include "input/typed_input.hpp"

#include <istream>
#include <ostream>
#include <utility>

#include "text/utf8.hpp"

namespace dungeon {
namespace {

constexpr int end_of_input = std::streambuf::traits_type::eof();

/// Keeps enough to tell that the limit was passed. A byte-order mark does not count.
/// Returns false if the byte completes a space such as pasted text has, which is then left out.
inline bool keep(int byte, Typed& typed) {
  std::string& kept = typed.text;
  if (kept.size() < longest_typed + text::byte_order_mark.size() + 2) {
    kept += static_cast<char>(byte);
  }
  if (text::is_ascii(kept.back())) {
    return true;
  }
  const std::size_t space = text::wide_space_at_end(kept);
  kept.erase(kept.size() - space);
  return space == 0;
}

inline bool is_space(int byte) { return text::is_space(static_cast<char>(byte)); }

inline bool ends_line(int byte) { return byte == '\n' || byte == '\r'; }

}  // namespace

inline int TypedInput::peek(std::streambuf& source) {
  try {
    return source.in_avail() > 0 || output_.flush() ? source.sgetc() : end_of_input;
  } catch (const std::ios_base::failure&) {
    // A file's buffer throws when it cannot be read, as happens once its terminal is closed.
    return end_of_input;
  }
}

inline int TypedInput::read_word(Typed& typed) {
  std::streambuf& source = *input_.rdbuf();
  int next = peek(source);
  for (; is_space(next); next = peek(source)) {
    source.sbumpc();
  }
  for (; next != end_of_input && !is_space(next); next = peek(source)) {
    if (!keep(source.sbumpc(), typed)) {
      break;
    }
  }
  return next;
}

[[gnu::flatten]] std::optional<Typed> TypedInput::word() {
  may_owe_line_feed_ = false;
  std::optional<Typed> typed;
  // A word that was just a byte-order mark is no word, and so the search goes on.
  while (is_usable()) {
    const int stopped_at = read_word(typed.emplace());
    finish(*typed, stopped_at);
    if (!typed->text.empty() || typed->too_long) {
      break;
    }
    typed.reset();
  }
  within_line_ = typed.has_value();
  return typed;
}

std::optional<Typed> TypedInput::line() {
  within_line_ = false;
  if (!is_usable()) {
    return std::nullopt;
  }
  std::streambuf& source = *input_.rdbuf();
  Typed typed;
  int next = peek(source);
  if (may_owe_line_feed_ && next == '\n') {
    source.sbumpc();
    next = peek(source);
  }
  for (; next != end_of_input && !ends_line(source.sbumpc()); next = peek(source)) {
    if (!keep(next, typed)) {
      keep(' ', typed);
    }
  }
  const bool is_line = next != end_of_input || !typed.text.empty();
  may_owe_line_feed_ = next == '\r';
  finish(typed, next);
  return is_line ? std::optional{std::move(typed)} : std::nullopt;
}

void TypedInput::drop_rest_of_line() {
  if (within_line_) {
    line();
  }
}

inline bool TypedInput::is_usable() const { return !ended_ && input_ && output_; }

inline void TypedInput::finish(Typed& typed, int stopped_at) {
  // A terminal can be read again after its end of input, so the end is remembered.
  ended_ = stopped_at == end_of_input;
  if (std::exchange(at_start_, false) && typed.text.starts_with(text::byte_order_mark)) {
    typed.text.erase(0, text::byte_order_mark.size());
  }
  if (typed.text.size() > longest_typed) {
    typed = {"", true};
  }
}

}  // namespace dungeon
