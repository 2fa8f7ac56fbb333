#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "map/adventure/layout/grid.hpp"

namespace dungeon::adventure {
namespace {

/// A way that has no path yet, with the side of the room at each end.
struct MapLink {
  WorldLayout::Way way;
  Bearing from_side;
  Bearing to_side = {};
};

using SketchedExit = MapSketch::Exit;

/// In cells. A longer line could not be followed, and would be slow to route.
constexpr int longest_line = 6;

WorldLayout::Way::End end_of(const SketchedExit* exit) {
  using enum WorldLayout::Way::End;
  if (exit == nullptr || exit->locked) {
    return exit == nullptr ? no_exit : locked;
  }
  return exit->untried ? untried : open;
}

bool points_along(const SketchedExit* exit, Bearing offset) {
  return exit != nullptr && exit->heading.bearing.progress_along(offset) > 0;
}

/// Its own, unless a line that set off that way would have to turn back. Zero leaves it free.
Bearing side_for(const SketchedExit* exit, Bearing offset) {
  const bool is_true = points_along(exit, offset) && exit->heading.is_plain;
  const Bearing side = is_true ? exit->heading.bearing : Bearing{};
  return side.is_diagonal() && side != offset.step() ? Bearing{} : side;
}

/// For each room and another that it leads to, the exit that is truest to where they lie.
auto truest_exits(const MapSketch& sketch, const Placement& placement) {
  std::map<std::pair<std::size_t, std::size_t>, const SketchedExit*> truest;
  for (std::size_t room = 0; room < sketch.rooms.size(); ++room) {
    for (const SketchedExit& exit : sketch.rooms[room].exits) {
      if (const auto offset = placement.offset_between(room, exit.to)) {
        const auto truth = [&](const SketchedExit* one) {
          const Bearing said = one->heading.bearing;
          return std::tuple{said == offset->step(), points_along(one, *offset), said.is_compass()};
        };
        const SketchedExit*& best = truest[{room, exit.to.value_or(room)}];
        best = best != nullptr && truth(best) >= truth(&exit) ? best : &exit;
      }
    }
  }
  return truest;
}

std::vector<MapLink> links_of(const MapSketch& sketch, const Placement& placement) {
  std::map<std::pair<std::size_t, Bearing>, const SketchedExit*> stubs;
  for (std::size_t room = 0; room < sketch.rooms.size(); ++room) {
    for (const SketchedExit& exit : sketch.rooms[room].exits) {
      if (exit.untried && exit.heading.bearing.is_compass()) {
        stubs.try_emplace({room, exit.heading.bearing}, &exit);
      }
    }
  }
  std::vector<MapLink> links;
  const auto truest = truest_exits(sketch, placement);
  for (const auto& [pair, out] : truest) {
    const auto [from, to] = pair;
    const SketchedExit* back = truest.contains({to, from}) ? truest.at({to, from}) : nullptr;
    const Bearing offset = placement.offset_between(from, to).value_or(Bearing{});
    const bool has_bearing = out->heading.bearing.is_compass() ||
                             (back != nullptr && back->heading.bearing.is_compass());
    if ((back != nullptr && to < from) || offset.cells() > (has_bearing ? longest_line : 1)) {
      continue;
    }
    // Failing one that is known to lead back, an untried exit that faces the way in will do.
    const std::pair facing{to, out->heading.bearing.opposite()};
    if (back == nullptr && points_along(out, offset) && stubs.contains(facing)) {
      back = stubs.extract(facing).mapped();
    }
    const bool by_compass = points_along(out, offset) || points_along(back, offset.opposite());
    links.push_back({{from, to, {}, end_of(out), end_of(back), by_compass, out->hidden},
                     side_for(out, offset),
                     side_for(back, offset.opposite())});
  }
  for (const auto& [at, exit] : stubs) {
    links.push_back({{.from = at.first, .at_from = end_of(exit)}, at.second});
  }
  return links;
}

using PathPoint = WorldLayout::Point;

/// A point of a floor in half cells, as `MapGrid` counts them. Paths that cross share one.
using Knot = Bearing;

class LinkRouter {
 public:
  LinkRouter(const std::vector<WorldLayout::Room>& rooms, const Placement& placement,
             const MapGrid& grid)
      : rooms_{rooms}, placement_{placement}, grid_{grid} {}

  std::vector<PathPoint> path_of(const MapLink& link) {
    const WorldLayout::Room& from = rooms_[link.way.from];
    const int floor = from.cell.floor;
    if (!link.way.to) {
      take_lane(floor, {knot_of(from) - link.from_side.opposite()});
      const auto [x, y] = port_of(from, link.from_side, 0);
      const int length = link.from_side.is_diagonal() ? 11 : 15;
      return {{x, y}, {x + (link.from_side.east * length), y + (link.from_side.south * length)}};
    }
    const WorldLayout::Room& to = rooms_[*link.way.to];
    const std::vector<Knot> knots = cheapest_walk(floor, knot_of(from), knot_of(to), link);
    const int lane = take_lane(floor, {knots.begin() + 1, knots.end() - 1});
    std::vector<PathPoint> path{port_of(from, knots[1] - knots[0], lane)};
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
      // Rows differ in height, so a long slant needs its every knot to keep clear of the rooms.
      const Bearing in = knots[i] - knots[i - 1];
      if (in != knots[i + 1] - knots[i] || (in.is_diagonal() && knots.size() > 3)) {
        path.push_back(
            {grid_.x_at(knots[i].east) + lane, grid_.y_at(floor, knots[i].south) + lane});
      }
    }
    path.push_back(port_of(to, knots[knots.size() - 2] - knots.back(), lane));
    return path;
  }

 private:
  static Knot knot_of(const WorldLayout::Room& room) {
    return {2 * room.cell.column, 2 * room.cell.row};
  }

  static PathPoint port_of(const WorldLayout::Room& room, Bearing side, int lane) {
    const auto& [x, y, width, height] = room.box;
    return {x + ((side.east + 1) * width / 2) + (side.east == 0 ? lane : 0),
            y + ((side.south + 1) * height / 2) + (side.south == 0 ? lane : 0)};
  }

  /// Returns how far aside the path runs, in pixels, so as to lie on no other.
  int take_lane(int floor, const std::vector<Knot>& knots) {
    constexpr std::array lanes{0, 14, -14, 7, -7};
    unsigned taken = 0;
    for (const Knot knot : knots) {
      taken |= lanes_taken_[{floor, knot}];
    }
    const std::size_t lane = static_cast<std::size_t>(std::countr_one(taken)) % lanes.size();
    for (const Knot knot : knots) {
      lanes_taken_[{floor, knot}] |= 1U << lane;
    }
    return lanes.at(lane);
  }

  bool is_open(int floor, Knot knot) const {
    const auto [west, east, north, south] = placement_.floors().at(floor);
    const bool is_cell = knot.east % 2 == 0 && knot.south % 2 == 0;
    return knot.east >= (2 * west) - 1 && knot.east <= (2 * east) + 1 &&
           knot.south >= (2 * north) - 1 && knot.south <= (2 * south) + 1 &&
           !(is_cell && placement_.is_taken({floor, knot.east / 2, knot.south / 2}));
  }

  static bool allows(Bearing side, Bearing step) { return !side.is_compass() || side == step; }

  int cost_of(Bearing step, bool turns, int floor, Knot to) const {
    // Nobody follows the lines of a vast map, and to search round them takes time.
    const bool crosses = rooms_.size() <= 1000 && lanes_taken_.contains({floor, to});
    return (step.is_diagonal() ? 3 : 2) + (turns ? 2 : 0) + (crosses ? 16 : 0);
  }

  /// A*, along gutters and through empty cells. It strays only a little from between its ends.
  std::vector<Knot> cheapest_walk(int floor, Knot first, Knot last, const MapLink& link) const {
    const int farthest = (first - last).cells() + 6;
    // It sets out from the end, so that the knots are read back in order.
    std::map<Knot, Knot> towards_last;
    std::set<std::tuple<int, int, Knot, Knot>> frontier{{0, 0, last, last}};
    while (!towards_last.contains(first)) {
      const auto [estimate, cost, at, before] = frontier.extract(frontier.begin()).value();
      if (!towards_last.emplace(at, before).second) {
        continue;
      }
      for (const Bearing step : compass_bearings) {
        const Knot next = at - step;
        const int left = (next - first).cells();
        const bool cuts_a_corner = step.is_diagonal() && (at.east + at.south) % 2 != 0;
        if (!cuts_a_corner && left + (next - last).cells() <= farthest &&
            (at != last || allows(link.to_side, step.opposite())) &&
            (next == first ? allows(link.from_side, step) : is_open(floor, next))) {
          const int paid = cost + cost_of(step, step != before - at, floor, next);
          frontier.emplace(paid + (2 * left), paid, next, at);
        }
      }
    }
    std::vector<Knot> knots{first};
    while (knots.back() != last) {
      knots.push_back(towards_last.at(knots.back()));
    }
    return knots;
  }

  const std::vector<WorldLayout::Room>& rooms_;
  const Placement& placement_;
  const MapGrid& grid_;
  /// A bit for each lane, by floor and knot.
  std::map<std::pair<int, Knot>, unsigned> lanes_taken_;
};

}  // namespace

std::vector<WorldLayout::Way> ways_of(const MapSketch& sketch,
                                      const std::vector<WorldLayout::Room>& rooms,
                                      const Placement& placement, const MapGrid& grid) {
  // Those with the least choice go first, and the others go round them.
  std::multimap<std::pair<bool, int>, MapLink> by_freedom;
  for (const MapLink& link : links_of(sketch, placement)) {
    const Bearing gap = placement.offset_between(link.way.from, link.way.to).value_or(Bearing{});
    const bool is_straight = gap == link.from_side && gap == link.to_side.opposite();
    by_freedom.emplace(std::pair{!link.way.by_compass, is_straight ? 0 : gap.cells()}, link);
  }
  LinkRouter router{rooms, placement, grid};
  std::vector<WorldLayout::Way> ways;
  ways.reserve(by_freedom.size());
  for (const auto& [freedom, link] : by_freedom) {
    ways.emplace_back(link.way).path = router.path_of(link);
  }
  return ways;
}

}  // namespace dungeon::adventure
