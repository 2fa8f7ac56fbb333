#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "adventure/line_reader.hpp"

// Mending a mistyped word. Only the built-in words and the names in sight are known here, so no
// secret of the world can slip out.
namespace dungeon::adventure {

/// The command with a slip put right, if it then makes sense.
std::optional<std::string> without_slip(const LineReader& reader, std::string_view typed);

/// The command with its unknown word replaced, as `oops` asks. Nothing if it has none.
std::optional<std::string> with_word_replaced(const LineReader& reader, std::string_view typed,
                                              std::string_view word);

}  // namespace dungeon::adventure
