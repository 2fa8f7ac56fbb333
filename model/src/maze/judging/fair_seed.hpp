#pragma once

#include <cstdint>

#include "dungeon/model/maze/dealing.hpp"
#include "maze/settings.hpp"

namespace dungeon::maze {

/// Tries the seeds from `first_seed` upwards, wrapping round after the last, until one is fair or
/// a fixed amount of work is done. Throws as `generate` does if none of those tried can be built.
SeedSearch find_fair_seed(const Settings& settings, std::uint64_t first_seed);

}  // namespace dungeon::maze
