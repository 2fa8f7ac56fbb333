#pragma once

#include <string>
#include <vector>

#include "dungeon/view/canvas.hpp"
#include "map/cell_grid.hpp"
#include "screen/screen_state.hpp"

// What the panels around the map hold. Where they go is the layout's concern.
namespace dungeon::screen {

inline constexpr int panel_width = 24;

struct Panel {
  std::string title;
  std::vector<Line> lines;
};

Panel pack_panel(const Player& player);
Panel location_panel(const Sight& sight);
Panel legend_panel(const CellGrid& map, Charset charset);
/// The gist of the first two, for a window that has no room for them.
Line status_line(const Sight& sight, int width);

struct MessageLines {
  /// The oldest first.
  std::vector<Line> lines;
  /// How many at the end are new since the last command.
  int fresh = 0;
};
MessageLines message_lines(const ScreenState& state, int width);

}  // namespace dungeon::screen
