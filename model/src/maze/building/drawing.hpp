#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "maze/layout.hpp"

namespace dungeon::maze {

inline constexpr std::size_t usual_drawn_width = 4;
inline constexpr std::string_view width_heading = "width";
/// In the order of `all_treasures`.
inline constexpr std::string_view gem_marks = "sdr";

/// The dungeon in an ASCII drawing, as docs/drawings.md describes it. Throws an Error.
SharedLayout read_drawing(std::string_view drawing, std::vector<bool> escapes = {},
                          Goal goal = Goal::just_leave);

}  // namespace dungeon::maze
