#pragma once

#include <iosfwd>
#include <optional>
#include <string>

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
class TypedInput {
 public:
  TypedInput(std::istream& input, std::ostream& output) : input_{input}, output_{output} {}

  /// The next word, or nothing at the end of input.
  std::optional<Typed> word();
  /// The rest of the present line without its LF, CRLF or CR, or nothing at the end of input.
  std::optional<Typed> line();
  /// Skips to the start of the next line, if a word has just been read.
  void drop_rest_of_line();

 private:
  bool is_usable() const;
  int peek(std::streambuf& source);
  /// Skips spaces and reads to the next, and returns the byte that it stopped at.
  int read_word(Typed& typed);
  void finish(Typed& typed, int stopped_at);

  std::istream& input_;
  std::ostream& output_;
  bool at_start_ = true;
  bool within_line_ = false;
  /// The last line ended in a CR. To look for an LF then could have meant waiting for it.
  bool may_owe_line_feed_ = false;
  bool ended_ = false;
};

}  // namespace dungeon
