#pragma once

#include <cstdint>

namespace dungeon {

/// What came of the search for a guess-free seed. docs/fair-games.md defines the terms.
struct SeedSearch {
  enum class Outcome {
    found,
    /// Every seed that there was time for was proved not to be guess-free.
    none_found,
    /// Dungeons of this size are not judged at all.
    too_large,
    /// None was proved guess-free, but for some the proof stopped at its budget.
    undecided,
  };
  /// Each includes those before it.
  enum class Assurance { nothing, winnable, fair, guess_free };

  Outcome outcome = Outcome::too_large;
  /// The seed to play, whatever the outcome.
  std::uint64_t seed = 0;
  /// The most that is proved of that seed.
  Assurance assurance = Assurance::nothing;

  bool operator==(const SeedSearch&) const = default;
};

}  // namespace dungeon
