#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "dungeon/model/adventure/world.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "saving/step.hpp"

// The lines of a saved game, as docs/saved-games.md describes them.
namespace dungeon {

inline constexpr int newest_save_version = 3;
inline constexpr std::string_view save_format_name = "dungeon-save";
/// Every line ends with these, and the 16 digits of its check value between them.
inline constexpr std::string_view before_check = R"(,"check":")";
inline constexpr std::string_view after_check = R"("})";

/// All that is needed to build a game again.
using Origin = std::variant<Deal, World>;

struct SaveHeader {
  Origin origin;
  std::uint64_t check = 0;
  int version = 1;
};

struct SavedStep {
  Step step;
  std::uint64_t check = 0;
};

/// Nothing if the line is not a step's.
std::optional<SavedStep> parse_step(std::string_view line);

/// Every step of a game, kept in a few bytes each. Most games are never saved, so no line is spelt
/// until it is asked for.
class Recording {
 public:
  Recording(Origin origin, std::uint64_t check);

  const Origin& origin() const { return header_.origin; }
  int version() const { return header_.version; }
  std::size_t length() const { return entries_.size() + 1; }
  std::uint64_t last_check() const { return last_check_; }

  void add(const Step& step, std::uint64_t check);
  /// The header is line 0.
  std::string lines(std::size_t first, std::size_t most) const;

 private:
  struct Entry {
    std::uint64_t check;
    /// Where its words end in `words_`.
    std::uint64_t end : 63;
    std::uint64_t is_grouped : 1;
  };

  SaveHeader header_;
  std::uint64_t last_check_;
  std::string words_;
  std::deque<Entry> entries_;
};

/// It is passed in, so that a program that opens only dungeons is linked with no adventure code.
using WorldLoader = LoadedWorld (*)(std::string_view bytes, std::string_view path);

/// Reads a saved game a line at a time. It throws an Error for a line that it cannot read, unless
/// that is a last line with no newline: such a line was torn while being written, and is dropped.
class SaveReader {
 public:
  /// Reads the first line. With a null `load`, an adventure is refused.
  explicit SaveReader(std::istream& input, WorldLoader load = load_world);

  const SaveHeader& header() const { return header_; }
  /// Nothing after the last whole step.
  std::optional<SavedStep> next();

  /// The number of the line read last, from 1.
  std::size_t line_number() const { return line_number_; }
  bool dropped_torn_line() const { return dropped_torn_line_; }
  /// The size of the file without a torn line.
  std::size_t whole_bytes() const { return whole_bytes_; }

 private:
  static constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

  // These two are false at the end of the input. The first passes over blank lines.
  bool read_line();
  bool read_within_limit();
  std::optional<SavedStep> step_in(std::string_view line);

  std::istream& input_;
  std::string line_;
  std::size_t line_number_ = 0;
  std::size_t whole_bytes_ = 0;
  bool dropped_torn_line_ = false;
  /// A world of 64 MiB fits in the first line even if each byte of it takes a six-byte escape.
  std::size_t longest_line_ = 385 * mebibyte;
  SaveHeader header_;
  /// A long game repeats a few steps, so each is parsed as JSON only once.
  std::map<std::string, Step, std::less<>> steps_by_line_start_;
};

}  // namespace dungeon
