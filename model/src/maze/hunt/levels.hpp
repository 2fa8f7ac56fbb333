#pragma once

#include "maze/layout.hpp"

// A level and a number name the same hunt for good, so nothing here may ever change.
namespace dungeon::maze::hunt {

Settings settings_of(Level level);

/// Whether a dungeon of the level's settings has its grade.
bool is_hunt(const Layout& layout, Level level);

/// The first seed in the name's sequence that has.
Deal deal_hunt(const PuzzleName& name);

}  // namespace dungeon::maze::hunt
