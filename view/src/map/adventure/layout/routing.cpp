#include "map/adventure/layout/routing.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace dungeon::adventure {
namespace {

using PathPoint = WorldLayout::Point;

int sign_of(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

Bearing bearing_towards(const WorldLayout::Cell& from, const WorldLayout::Cell& to) {
  return {sign_of(to.column - from.column), sign_of(to.row - from.row)};
}

bool is_gutter(int half_cells) { return half_cells % 2 != 0; }

/// The corners of a walk along gutters, in half cells, with both ends.
std::vector<PathPoint> walk_along_gutters(PathPoint from, PathPoint to) {
  if ((from.x == to.x && is_gutter(from.x)) || (from.y == to.y && is_gutter(from.y))) {
    return {from, to};
  }
  if (is_gutter(from.x) && is_gutter(to.y)) {
    return {from, {from.x, to.y}, to};
  }
  if (is_gutter(from.y) && is_gutter(to.x)) {
    return {from, {to.x, from.y}, to};
  }
  if (is_gutter(from.x)) {
    const int across = from.y + (to.y > from.y ? 1 : -1);
    return {from, {from.x, across}, {to.x, across}, to};
  }
  const int across = from.x + (to.x < from.x ? -1 : 1);
  return {from, {across, from.y}, {across, to.y}, to};
}

class LinkRouter {
 public:
  LinkRouter(const std::vector<MapLink>& links, const std::vector<WorldLayout::Room>& rooms,
             const Placement& placement, const MapGrid& grid)
      : rooms_{rooms}, placement_{placement}, grid_{grid} {
    for (const MapLink& link : links) {
      sides_in_use_.emplace(link.way.from, link.from_side);
      sides_in_use_.emplace(link.way.to.value_or(link.way.from), link.to_side);
    }
  }

  std::vector<PathPoint> path_of(const MapLink& link) {
    const WorldLayout::Way& way = link.way;
    if (!way.to) {
      const Port port = port_of(way.from, link.from_side, false);
      return {port.at, port.outside()};
    }
    const Bearing towards = bearing_towards(rooms_[way.from].cell, rooms_[*way.to].cell);
    const Bearing from_side = way.by_compass ? link.from_side : towards;
    const Bearing to_side = link.to_side.is_compass() ? link.to_side : towards.opposite();
    // An end with no bearing of its own steps aside for an exit that has one.
    const bool from_yields = !way.by_compass && sides_in_use_.contains({way.from, from_side});
    const bool to_yields = !link.to_side.is_compass() && sides_in_use_.contains({*way.to, to_side});
    const Port from = port_of(way.from, from_side, from_yields || (to_yields && !way.by_compass));
    const Port to = port_of(*way.to, to_side, to_yields || from_yields);

    const bool face_each_other = from_side == towards && to_side == towards.opposite();
    if (face_each_other && are_adjacent(from.cell, to.cell)) {
      return {from.at, to.at};
    }
    if (faces(from_side, towards) && faces(to_side, towards.opposite()) &&
        is_clear_between(from.cell, to.cell)) {
      return {from.at, from.outside(), to.outside(), to.at};
    }
    return through_gutters(from, to);
  }

 private:
  struct Port {
    WorldLayout::Cell cell;
    Bearing side;
    PathPoint at;

    PathPoint outside() const {
      const int length = side.is_diagonal() ? 11 : 15;
      return {at.x + (side.east * length), at.y + (side.south * length)};
    }
    PathPoint gutter() const {
      return {(2 * cell.column) + side.east, (2 * cell.row) + side.south};
    }
  };

  Port port_of(std::size_t room, Bearing side, bool steps_aside) const {
    constexpr int step_aside = 13;
    const WorldLayout::Box& box = rooms_[room].box;
    PathPoint at{box.x + ((side.east + 1) * box.width / 2),
                 box.y + ((side.south + 1) * box.height / 2)};
    if (steps_aside && side.east == 0) {
      at.x += 2 * step_aside;
    } else if (steps_aside) {
      at.y += side.south > 0 ? -step_aside : step_aside;
    }
    return {rooms_[room].cell, side, at};
  }

  static bool faces(Bearing side, Bearing towards) {
    return (side.east == 0 || side.east == towards.east) &&
           (side.south == 0 || side.south == towards.south);
  }

  static bool are_adjacent(const WorldLayout::Cell& one, const WorldLayout::Cell& other) {
    return std::abs(one.column - other.column) <= 1 && std::abs(one.row - other.row) <= 1;
  }

  /// Whether the two are alone in the rectangle that they span. A large one is not looked through.
  bool is_clear_between(const WorldLayout::Cell& one, const WorldLayout::Cell& other) const {
    constexpr int widest = 8;
    const auto [west, east] = std::minmax(one.column, other.column);
    const auto [north, south] = std::minmax(one.row, other.row);
    if (east - west > widest || south - north > widest) {
      return false;
    }
    int rooms = 0;
    for (int column = west; column <= east; ++column) {
      for (int row = north; row <= south; ++row) {
        rooms += placement_.is_taken({one.floor, column, row}) ? 1 : 0;
      }
    }
    return rooms == 2;
  }

  std::vector<PathPoint> through_gutters(const Port& from, const Port& to) {
    // Ways take turns at the lanes of a gutter, so that few lie on top of each other.
    constexpr std::array lanes{0, -7, 7, -14, 14};
    const int lane = lanes.at(ways_in_gutters_++ % lanes.size());
    std::vector<PathPoint> path{from.at};
    const std::vector<PathPoint> corners = walk_along_gutters(from.gutter(), to.gutter());
    for (const PathPoint& corner : corners) {
      // Only an end can be off a gutter in one axis, and there it is level with its port.
      const PathPoint level = corner == corners.front() ? from.at : to.at;
      path.push_back(
          {is_gutter(corner.x) ? grid_.x_at(corner.x) + lane : level.x,
           is_gutter(corner.y) ? grid_.y_at(from.cell.floor, corner.y) + lane : level.y});
    }
    path.push_back(to.at);
    path.erase(std::ranges::unique(path).begin(), path.end());
    return path;
  }

  const std::vector<WorldLayout::Room>& rooms_;
  const Placement& placement_;
  const MapGrid& grid_;
  std::set<std::pair<std::size_t, Bearing>> sides_in_use_;
  std::size_t ways_in_gutters_ = 0;
};

}  // namespace

std::vector<WorldLayout::Way> route_links(const std::vector<MapLink>& links,
                                          const std::vector<WorldLayout::Room>& rooms,
                                          const Placement& placement, const MapGrid& grid) {
  LinkRouter router{links, rooms, placement, grid};
  std::vector<WorldLayout::Way> ways;
  ways.reserve(links.size());
  for (const MapLink& link : links) {
    ways.push_back(link.way);
    ways.back().path = router.path_of(link);
  }
  return ways;
}

}  // namespace dungeon::adventure
