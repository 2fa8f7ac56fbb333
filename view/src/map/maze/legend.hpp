#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dungeon/view/charset.hpp"
#include "map/cell_grid.hpp"

namespace dungeon::maze {

struct LegendEntry {
  /// One to three glyphs, as the map draws them.
  std::u32string sample;
  Role role;
  /// In ASCII, and at most 16 characters.
  std::string_view meaning;
};

using Legend = std::vector<LegendEntry>;

/// Only what is in this drawing.
Legend legend_of(const CellGrid& drawing, Charset charset);
/// Just these.
Legend legend_of(std::span<const Role> roles, Charset charset);

/// In columns, within a width of 80.
std::string legend_text(const Legend& legend);

}  // namespace dungeon::maze
