#pragma once

#include <span>
#include <string_view>

namespace dungeon {

struct BundledWorld {
  std::string_view name;
  /// Its JSON, for `load_world`.
  std::string_view text;
};

/// The worlds that are compiled into the library, in order of name.
std::span<const BundledWorld> bundled_worlds();

}  // namespace dungeon
