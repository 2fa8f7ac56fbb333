#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dungeon {

/// The most bytes in one typed word or line.
inline constexpr std::size_t longest_typed = std::size_t{64} * 1024;

struct Typed {
  /// Empty if it was too long.
  std::string text;
  bool too_long = false;
};

/// Reads what a player types, in bounded memory, skipping a leading byte-order mark.
/// A no-break or other Unicode space is read as a plain one.
/// It flushes `output` before any read that could wait, so that a program can play through pipes,
/// and reports the end of input once `output` has failed, since nobody is listening.
/// The first read throws an Error if the stream is UTF-16, every word of which would be garbage.
class TypedInput {
 public:
  enum class Flush { before_waiting, before_each_word };

  TypedInput(std::istream& input, std::ostream& output, Flush flush = Flush::before_waiting);
  /// For text that is all there already. It takes any bytes.
  explicit TypedInput(std::streambuf& text) : source_{&text} {}

  /// The next word, or nothing at the end of input.
  std::optional<Typed> word();
  /// A word that is still to come on the present line, counting from 0, or nothing if the line has
  /// none there. It is good until the next call.
  std::string_view word_ahead(std::size_t number);
  /// Makes it the next word again.
  void put_back(Typed word) { ahead_.insert(ahead_.begin(), std::move(word)); }
  /// The rest of the present line without its LF, CRLF or CR, or nothing at the end of input.
  std::optional<Typed> line();
  /// Skips to the start of the next line, if a word has just been read.
  void drop_rest_of_line();

 private:
  bool is_usable() const;
  int peek();
  std::optional<Typed> read_word();
  bool line_has_more();
  void finish(Typed& typed, int stopped_at);

  std::streambuf* source_;
  std::ostream* output_ = nullptr;
  Flush flush_ = Flush::before_waiting;
  /// The words that have been looked at but not taken, in order.
  std::vector<Typed> ahead_;
  bool at_start_ = true;
  bool within_line_ = false;
  /// The last line ended in a CR. To look for an LF then could have meant waiting for it.
  bool may_owe_line_feed_ = false;
  bool ended_ = false;
};

}  // namespace dungeon
