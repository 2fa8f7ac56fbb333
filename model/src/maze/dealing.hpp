#pragma once

#include <cstdint>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/settings.hpp"
#include "work_budget.hpp"

// How a seed is chosen.
namespace dungeon::maze {

/// The name fixes a sequence of seeds, and this has the first whose dungeon has the level's grade.
/// It must never change.
Deal deal_puzzle(const PuzzleName& name);

/// Tries the seeds from `first_seed` upwards, wrapping round after the last, until one is proved
/// guess-free or `work` has gone on building and grading. Throws as `generate` does if none of
/// those tried can be built.
SeedSearch find_seed(const Settings& settings, std::uint64_t first_seed, Work work = 6'000'000);

}  // namespace dungeon::maze
