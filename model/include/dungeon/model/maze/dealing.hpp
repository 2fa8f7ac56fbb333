#pragma once

#include <cstdint>

namespace dungeon {

/// What came of the search for a seed that needs no luck.
struct SeedSearch {
  enum class Outcome { found, none_found, too_large };

  Outcome outcome = Outcome::too_large;
  /// The seed to play, whatever the outcome. Failing a fair one, it is a winnable one if any was
  /// met.
  std::uint64_t seed = 0;

  bool operator==(const SeedSearch&) const = default;
};

}  // namespace dungeon
