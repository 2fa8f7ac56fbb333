#pragma once

#include <string_view>
#include <vector>

namespace dungeon::adventure {

/// A place where a line may go on to another command, or a list to another name.
struct Break {
  std::string_view before;
  std::string_view after;
  /// A full stop, a semicolon or "then", and not only a comma or "and".
  bool strong = false;
};

/// The first few, in order, or none in a line of over 2,000 bytes. There is none within double
/// quotes, and neither side is empty.
std::vector<Break> breaks_in(std::string_view line);

}  // namespace dungeon::adventure
