#include "input/typed_input.hpp"

#include <istream>
#include <ostream>
#include <utility>

#include "text/utf8.hpp"

namespace dungeon {
namespace {

/// A file's buffer throws when it cannot be read, as happens once its terminal is closed.
int peek_or_end(std::streambuf& source) {
  try {
    return source.sgetc();
  } catch (const std::ios_base::failure&) {
    return std::streambuf::traits_type::eof();
  }
}

}  // namespace

std::optional<Typed> TypedInput::word() {
  while (const auto next = peek()) {
    if (text::is_space(*next)) {
      input_.rdbuf()->sbumpc();
    } else if (Typed typed = read_until(text::is_space); typed.too_long || !typed.text.empty()) {
      within_line_ = true;
      return typed;
    }
  }
  return std::nullopt;
}

std::optional<Typed> TypedInput::line() {
  within_line_ = false;
  if (!peek()) {
    return std::nullopt;
  }
  Typed typed = read_until([](char byte) { return byte == '\n'; });
  if (peek()) {
    input_.rdbuf()->sbumpc();
  }
  return typed;
}

void TypedInput::drop_rest_of_line() {
  if (within_line_) {
    line();
  }
}

std::optional<char> TypedInput::peek() {
  if (ended_ || !input_) {
    return std::nullopt;
  }
  std::streambuf& source = *input_.rdbuf();
  if (source.in_avail() <= 0) {
    output_.flush();
  }
  // A terminal can be read again after its end of input, so the end is remembered.
  const int next = output_ ? peek_or_end(source) : std::streambuf::traits_type::eof();
  ended_ = next == std::streambuf::traits_type::eof();
  return ended_ ? std::nullopt : std::optional{static_cast<char>(next)};
}

Typed TypedInput::read_until(bool (*is_end)(char)) {
  // Leaves room for a byte-order mark and a CR, which do not count towards the limit.
  constexpr std::size_t most_kept = longest_typed + text::byte_order_mark.size() + 2;
  std::string kept;
  for (auto next = peek(); next && !is_end(*next); next = peek()) {
    if (kept.size() < most_kept) {
      kept += *next;
    }
    input_.rdbuf()->sbumpc();
  }
  if (std::exchange(at_start_, false) && kept.starts_with(text::byte_order_mark)) {
    kept.erase(0, text::byte_order_mark.size());
  }
  if (kept.ends_with('\r')) {
    kept.pop_back();
  }
  return kept.size() > longest_typed ? Typed{"", true} : Typed{std::move(kept), false};
}

}  // namespace dungeon
