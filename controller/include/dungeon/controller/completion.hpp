#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon {

/// What Tab does to the text before the cursor.
struct Completion {
  /// The end of that text, which `replacement` takes the place of.
  std::string begun;
  std::string replacement;
  /// Sorted. Given only if there are several and nothing more can be filled in.
  std::vector<std::string> choices;

  bool operator==(const Completion&) const = default;
};

/// Completes the longest run of last words that starts any of the names, in any letter case.
Completion complete(std::string_view typed, std::span<const std::string> names);

}  // namespace dungeon
