#pragma once

#include <iosfwd>
#include <map>

#include "saving/save_format.hpp"

namespace dungeon {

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

  /// Reads on to the next line that is not blank.
  bool read_line();
  /// False at the end of the input.
  bool read_within_limit();
  SaveHeader read_header(WorldLoader load);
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
