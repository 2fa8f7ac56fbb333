#include "input/typed_input.hpp"

#include <istream>
#include <ostream>
#include <utility>

#include "text/utf8.hpp"

namespace dungeon {
namespace {

constexpr int end_of_input = std::streambuf::traits_type::eof();

/// A file's buffer throws when it cannot be read, as happens once its terminal is closed.
int peek_or_end(std::streambuf& source) {
  try {
    return source.sgetc();
  } catch (const std::ios_base::failure&) {
    return end_of_input;
  }
}

}  // namespace

std::optional<Typed> TypedInput::word() {
  while (is_usable()) {
    std::streambuf& source = *input_.rdbuf();
    int next = peek(source);
    for (; next != end_of_input && text::is_space(static_cast<char>(next)); next = peek(source)) {
      source.sbumpc();
    }
    // Empty only at the end, or if the word was just a byte-order mark.
    if (Typed typed = read_until(text::is_space); typed.too_long || !typed.text.empty()) {
      within_line_ = true;
      return typed;
    }
  }
  return std::nullopt;
}

std::optional<Typed> TypedInput::line() {
  within_line_ = false;
  if (!is_usable() || peek(*input_.rdbuf()) == end_of_input) {
    return std::nullopt;
  }
  Typed typed = read_until([](char byte) { return byte == '\n'; });
  if (!ended_) {
    input_.rdbuf()->sbumpc();
  }
  return typed;
}

void TypedInput::drop_rest_of_line() {
  if (within_line_) {
    line();
  }
}

bool TypedInput::is_usable() const { return !ended_ && input_ && output_; }

inline int TypedInput::peek(std::streambuf& source) {
  const int next = !ended_ && source.in_avail() > 0 ? peek_or_end(source) : wait_for_more(source);
  // A terminal can be read again after its end of input, so the end is remembered.
  ended_ = next == end_of_input;
  return next;
}

int TypedInput::wait_for_more(std::streambuf& source) {
  return !ended_ && output_.flush() ? peek_or_end(source) : end_of_input;
}

template <class IsEnd>
Typed TypedInput::read_until(IsEnd is_end) {
  // Leaves room for a byte-order mark and a CR, which do not count towards the limit.
  constexpr std::size_t most_kept = longest_typed + text::byte_order_mark.size() + 2;
  std::streambuf& source = *input_.rdbuf();
  Typed typed;
  std::string& kept = typed.text;
  for (int next = peek(source); next != end_of_input && !is_end(static_cast<char>(next));
       next = peek(source)) {
    if (kept.size() < most_kept) {
      kept += static_cast<char>(next);
    }
    source.sbumpc();
  }
  if (std::exchange(at_start_, false) && kept.starts_with(text::byte_order_mark)) {
    kept.erase(0, text::byte_order_mark.size());
  }
  if (kept.ends_with('\r')) {
    kept.pop_back();
  }
  if (kept.size() > longest_typed) {
    typed = {"", true};
  }
  return typed;
}

}  // namespace dungeon
