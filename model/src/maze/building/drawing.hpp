#pragma once

#include <string_view>
#include <vector>

#include "maze/layout.hpp"

namespace dungeon::maze {

/// The dungeon in an ASCII drawing, as `DungeonModel::from_drawing` describes it.
SharedLayout read_drawing(std::string_view drawing, std::vector<bool> escapes = {},
                          Goal goal = Goal::just_leave);

}  // namespace dungeon::maze
