#pragma once

#include <functional>

#include "dungeon/model/maze/puzzle.hpp"
#include "maze/layout.hpp"

// A level and a number name the same puzzle for good, so nothing here may ever change.
namespace dungeon::maze {

Settings settings_of(Level level);

/// How every kind of puzzle picks its dungeon: the name fixes a sequence of seeds, and this has the
/// first whose dungeon passes.
Deal first_deal_that(const PuzzleName& name, const Settings& settings,
                     const std::function<bool(const Layout&)>& passes);

/// The first seed in the name's sequence whose dungeon is guess-free and has the level's grade.
Deal deal_puzzle(const PuzzleName& name);

}  // namespace dungeon::maze
