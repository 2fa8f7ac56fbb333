#include "input/typed_input.hpp"

#include <istream>
#include <ostream>
#include <utility>

#include "dungeon/model/expected.hpp"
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

inline bool is_printing_ascii(char byte) { return byte > ' ' && byte <= '~'; }
inline bool ends_line(int byte) { return byte == '\n' || byte == '\r'; }

/// The bytes that a stream has read ahead, which only a class derived from its buffer may name.
struct ReadAhead : std::streambuf {
  static std::string_view in(std::streambuf& source) {
    return {(source.*&ReadAhead::gptr)(), (source.*&ReadAhead::egptr)()};
  }
  static void take(std::streambuf& source, std::ptrdiff_t bytes) {
    (source.*&ReadAhead::gbump)(static_cast<int>(bytes));
  }
};

/// By its byte-order mark, or by the NUL beside its first letter.
bool starts_as_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
         (bytes.size() > 1 && ((is_printing_ascii(bytes[0]) && bytes[1] == '\0') ||
                               (bytes[0] == '\0' && is_printing_ascii(bytes[1]))));
}

}  // namespace

TypedInput::TypedInput(std::istream& input, std::ostream& output, Flush flush)
    : source_{input.rdbuf()}, output_{&output}, flush_{flush}, ended_{!input} {}

inline int TypedInput::peek() {
  try {
    const bool may_read = source_->in_avail() > 0 || output_ == nullptr || output_->flush();
    return may_read ? source_->sgetc() : end_of_input;
  } catch (const std::ios_base::failure&) {
    // A file's buffer throws when it cannot be read, as happens once its terminal is closed.
    return end_of_input;
  }
}

[[gnu::noinline]] std::optional<Typed> TypedInput::read_word() {
  may_owe_line_feed_ = false;
  std::optional<Typed> typed;
  // A word that was just a byte-order mark is no word, and so the search goes on.
  while (is_usable()) {
    int next = peek();
    for (; is_space(next); next = peek()) {
      source_->sbumpc();
    }
    typed.emplace();
    while (next != end_of_input && !is_space(next) && keep(source_->sbumpc(), *typed)) {
      next = peek();
    }
    finish(*typed, next);
    if (!typed->text.empty() || typed->too_long) {
      break;
    }
    typed.reset();
  }
  within_line_ = typed.has_value();
  return typed;
}

std::optional<Typed> TypedInput::word() {
  if (flush_ == Flush::before_each_word && !output_->flush()) {
    return std::nullopt;
  }
  if (!ahead_.empty()) {
    Typed first = std::move(ahead_.front());
    ahead_.erase(ahead_.begin());
    return first;
  }
  if (!within_line_ || !is_usable()) {
    return read_word();
  }
  // Nearly every word of a script is plain ASCII, and is whole in the stream's buffer.
  const std::string_view bytes = ReadAhead::in(*source_);
  const char* const last = bytes.data() + bytes.size();
  const auto* start = bytes.data();
  while (start != last && is_space(*start)) {
    ++start;
  }
  const auto* end = start;
  while (end != last && is_printing_ascii(*end)) {
    ++end;
  }
  if (end == last || !is_space(*end) || std::cmp_greater(end - bytes.data(), longest_typed)) {
    return read_word();
  }
  ReadAhead::take(*source_, end - bytes.data());
  return Typed{{start, end}};
}

[[gnu::noinline]] std::string_view TypedInput::word_ahead(std::size_t number) {
  while (ahead_.size() <= number) {
    std::optional<Typed> next = line_has_more() ? read_word() : std::nullopt;
    if (!next) {
      return {};
    }
    ahead_.push_back(*std::move(next));
  }
  return ahead_[number].text;
}

bool TypedInput::line_has_more() {
  int next = is_usable() ? peek() : end_of_input;
  for (; is_space(next) && !ends_line(next); next = peek()) {
    source_->sbumpc();
  }
  ended_ = next == end_of_input;
  return !ended_ && !ends_line(next);
}

[[gnu::noinline]] std::optional<Typed> TypedInput::line() {
  within_line_ = false;
  ahead_.clear();
  if (!is_usable()) {
    return std::nullopt;
  }
  Typed typed;
  int next = peek();
  if (may_owe_line_feed_ && next == '\n') {
    source_->sbumpc();
    next = peek();
  }
  for (; next != end_of_input && !ends_line(source_->sbumpc()); next = peek()) {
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

inline bool TypedInput::is_usable() const { return !ended_ && (output_ == nullptr || *output_); }

inline void TypedInput::finish(Typed& typed, int stopped_at) {
  // A terminal can be read again after its end of input, so the end is remembered.
  ended_ = stopped_at == end_of_input;
  if (std::exchange(at_start_, false)) {
    if (output_ != nullptr && starts_as_utf16(typed.text)) {
      throw Error{
          "the input is UTF-16, not UTF-8; save the script as UTF-8, which in PowerShell is "
          "Set-Content -Encoding utf8"};
    }
    if (typed.text.starts_with(text::byte_order_mark)) {
      typed.text.erase(0, text::byte_order_mark.size());
    }
  }
  if (typed.text.size() > longest_typed) {
    typed = {"", true};
  }
}

}  // namespace dungeon
