#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "adventure/line_reader.hpp"

// Mending a mistyped word. Only the built-in words and the names in sight are known here, so no
// secret of the world can slip out.
namespace dungeon::adventure {

struct Correction {
  std::string line;
  /// The word was no slip, but a part of just one longer word: "flash" for "flashlight".
  bool completes_word = false;
};

/// The command with one word put right, if it then makes sense.
std::optional<Correction> correction_for(const LineReader& reader, std::string_view typed);

/// The command with its unknown word replaced, as `oops` asks. Nothing if it has none.
std::optional<std::string> with_word_replaced(const LineReader& reader, std::string_view typed,
                                              std::string_view word);

}  // namespace dungeon::adventure
