#include "map/adventure/layout/grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

constexpr int floor_margin = 10;
/// Between the edge of a floor and the middle of its outer gutters.
constexpr int floor_padding = 20;

std::string floor_caption(int floor) {
  const std::string floors = text::counted(std::abs(floor), "floor", "floors");
  return floor == 0 ? "Starting floor" : floors + (floor > 0 ? " up" : " down");
}

}  // namespace

MapGrid::MapGrid(const std::vector<WorldLayout::Room>& rooms, const Placement& placement,
                 int room_width, int top)
    : pitch_{room_width + gutter}, bottom_{top + floor_margin} {
  int east = 0;
  std::map<int, std::vector<int>> heights;
  for (const auto& [floor, extent] : placement.floors()) {
    west_ = std::min(west_, extent.west);
    east = std::max(east, extent.east);
    heights[floor].resize(static_cast<std::size_t>(extent.south - extent.north) + 1);
    rows_[floor].north = extent.north;
  }
  for (const WorldLayout::Room& room : rooms) {
    const auto row = static_cast<std::size_t>(room.cell.row - rows_[room.cell.floor].north);
    heights[room.cell.floor][row] = std::max(heights[room.cell.floor][row], room.box.height);
  }
  width_ = x_at((2 * east) + 1) + floor_padding + floor_margin;

  for (auto& [number, rows] : std::views::reverse(rows_)) {
    rows.gutters.push_back(bottom_ + floor_padding + (rows_.size() > 1 ? floor_margin : 0));
    for (const int height : heights[number]) {
      rows.gutters.push_back(rows.gutters.back() + height + gutter);
    }
    const int height = rows.gutters.back() + floor_padding - bottom_;
    floors_.push_back({number,
                       {floor_margin, bottom_, width_ - (2 * floor_margin), height},
                       rows_.size() > 1 ? floor_caption(number) : ""});
    bottom_ += height + floor_margin;
  }
}

int MapGrid::x_at(int half_column) const {
  return floor_margin + floor_padding + ((half_column - (2 * west_) + 1) * (pitch_ / 2));
}

int MapGrid::y_at(int floor, int half_row) const {
  const Rows& rows = rows_.at(floor);
  const auto halves = static_cast<std::size_t>(half_row - (2 * rows.north)) + 1;
  const int above = rows.gutters.at(halves / 2);
  return above + ((rows.gutters.at((halves + 1) / 2) - above) / 2);
}

}  // namespace dungeon::adventure
