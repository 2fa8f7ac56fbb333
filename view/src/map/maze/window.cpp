#include "map/maze/window.hpp"

#include <algorithm>

#include "map/maze/sheet.hpp"

namespace dungeon::maze {
namespace {

/// Which part of a sheet a window shows, along one axis.
class Scroll {
 public:
  /// `period` is the length after which the map repeats, or 0 if it ends instead.
  Scroll(Extent sheet, int window, int focus, int period) : first_{focus - (window / 2)} {
    if (sheet.size() <= window) {
      first_ = sheet.first - ((window - sheet.size()) / 2);
    } else if (period == 0) {
      first_ = std::clamp(first_, sheet.first, sheet.last - window);
    } else {
      period_ = period;
    }
  }

  int on_sheet(int in_window) const {
    const int position = first_ + in_window;
    return period_ == 0 ? position : (position + period_) % period_;
  }

 private:
  int first_;
  int period_ = 0;
};

CellGrid window_on(Sheet sheet, Place focus, int width, int height) {
  CellGrid window{width, height};
  const Grid& grid = sheet.grid();
  const Scroll across{sheet.across(), window.width(), (focus.column * tile_width) + tile_centre_x,
                      grid.wrapped ? grid.columns * tile_width : 0};
  const Scroll down{sheet.down(), window.height(), (focus.row * tile_height) + tile_centre_y,
                    grid.wrapped ? grid.rows * tile_height : 0};
  for (int y = 0; y < window.height(); ++y) {
    for (int x = 0; x < window.width(); ++x) {
      window.at(x, y) = sheet.at(across.on_sheet(x), down.on_sheet(y));
    }
  }
  return window;
}

}  // namespace

CellGrid draw_explored(const DungeonMap& explored, int width, int height, Charset charset) {
  const Grid grid = grid_of(explored);
  const auto spot_at = [&](Index at) { return Spot::as_known(explored, grid.place(at)); };
  return window_on({grid, spot_at, charset}, explored.player, width, height);
}

CellGrid draw_whole(const DungeonModel& model, Place focus, int width, int height,
                    Charset charset) {
  const Engine& engine = ModelAccess::engine_of(model);
  const auto spot_at = [&](Index at) { return Spot::as_played(engine, at); };
  return window_on({engine.layout().maze.grid(), spot_at, charset}, focus, width, height);
}

}  // namespace dungeon::maze
