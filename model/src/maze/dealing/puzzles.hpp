#pragma once

#include <cstdint>

#include "dungeon/model/maze/puzzle.hpp"
#include "maze/settings.hpp"

// A level and a number name the same puzzle for good, so nothing here may ever change.
namespace dungeon::maze {

Settings settings_of(Level level);

/// The seed of the name's sequence of seeds.
std::uint64_t sequence_of(const PuzzleName& name);

/// The first seed in the name's sequence whose dungeon is guess-free and has the level's grade.
Deal deal_puzzle(const PuzzleName& name);

}  // namespace dungeon::maze
