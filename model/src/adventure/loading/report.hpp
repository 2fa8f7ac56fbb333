#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dungeon/model/adventure/world.hpp"

namespace dungeon::adventure::loading {

/// Gathers the diagnostics of one file.
class Report {
 public:
  /// Of each severity. Any more are only counted, so that they cannot fill the memory.
  static constexpr std::size_t most_listed = 250'000;

  /// Diagnostics are listed by rising `position`, whatever order they were found in.
  void add(std::size_t position, Diagnostic diagnostic);
  bool has_errors() const { return errors_ > 0; }
  std::vector<Diagnostic> finish() &&;

 private:
  std::vector<std::pair<std::size_t, Diagnostic>> listed_;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
};

/// "line 3, column 7" for a byte of UTF-8 text. Columns count characters.
std::string line_and_column(std::string_view text, std::size_t offset);

/// An author's words, fit for a message: on one line, without control characters, and cut short.
std::string excerpt(std::string_view words);
/// The excerpt in single quotes.
std::string cite(std::string_view words);

}  // namespace dungeon::adventure::loading
