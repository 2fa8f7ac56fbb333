#pragma once

#include <cstdint>

#include "maze/settings.hpp"

namespace dungeon::maze {

struct SeedSearch {
  enum class Outcome { found, none_found, too_large };

  Outcome outcome = Outcome::too_large;
  /// The seed to play, whatever the outcome. Failing a fair one, it is a winnable one if any was
  /// met.
  std::uint64_t seed = 0;

  bool operator==(const SeedSearch&) const = default;
};

/// Tries the seeds from `first_seed` upwards, wrapping round after the last, until one is fair or
/// a fixed amount of work is done. Throws as `generate` does if none of those tried can be built.
SeedSearch find_fair_seed(const Settings& settings, std::uint64_t first_seed);

}  // namespace dungeon::maze
