#include <algorithm>

#include <fmt/format.h>

#include "dungeon/view/maps.hpp"
#include "map/maze/legend.hpp"
#include "map/maze/sheet.hpp"
#include "map/maze/window.hpp"
#include "maze/hunt/hunt_words.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

// Room for nine locations each way, and the margins of a wrapped map.
constexpr int most_locations_shown = 9;
constexpr int margins = 3;
constexpr int explored_width = (most_locations_shown * tile_width) + margins;
constexpr int explored_height = (most_locations_shown * tile_height) + 2;

/// The smallest part of a drawing that holds every cell that matters. There must be one.
template <class Predicate>
CellGrid cropped(const CellGrid& drawing, Predicate matters) {
  Extent across{drawing.width(), 0};
  Extent down{drawing.height(), 0};
  for (int y = 0; y < drawing.height(); ++y) {
    for (int x = 0; x < drawing.width(); ++x) {
      if (matters(drawing.at(x, y).role)) {
        across = {std::min(across.first, x), std::max(across.last, x + 1)};
        down = {std::min(down.first, y), y + 1};
      }
    }
  }
  CellGrid part{across.size(), down.size()};
  for (int y = 0; y < part.height(); ++y) {
    for (int x = 0; x < part.width(); ++x) {
      part.at(x, y) = drawing.at(across.first + x, down.first + y);
    }
  }
  return part;
}

std::string text_of(const CellGrid& drawing) {
  std::string lines;
  for (int y = 0; y < drawing.height(); ++y) {
    for (int x = 0; x < drawing.width(); ++x) {
      text::append_character(lines, drawing.at(x, y).glyph);
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines;
}

}  // namespace
}  // namespace dungeon::maze

std::string dungeon::explored_map_text(const DungeonMap& explored, Charset charset) {
  using namespace maze;
  if (explored.is_hunt) {
    return hunt_map_text(explored, false, charset);
  }
  const bool fits = std::max(explored.rows, explored.columns) <= most_locations_shown;
  // Unexplored locations give a small dungeon its outline. In a large one they only take room.
  const CellGrid drawing =
      cropped(draw_explored(explored, explored_width, explored_height, charset),
              [&](Role role) { return role != Role::blank && (fits || role != Role::unexplored); });
  return fmt::format("{}\nYou are at row {}, column {}, counting from 0 in the north-west.\n{}{}",
                     text_of(drawing), explored.player.row, explored.player.column,
                     fits ? ""
                          : fmt::format("This is the part around you, of {} rows and {} columns.\n",
                                        explored.rows, explored.columns),
                     legend_text(legend_of(drawing, charset)));
}
