#include "map/adventure/layout/placement.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace dungeon::adventure {
namespace {

/// How far a free cell is looked for. It keeps a crowded world's cost in step with its size.
constexpr int farthest_look = 3;

Placement::Cell stepped(const Placement::Cell& from, Bearing bearing, int steps = 1) {
  return {from.floor, from.column + (bearing.east * steps), from.row + (bearing.south * steps)};
}

std::set<Bearing> bearings_on_arrival(const MapSketch::Room& room) {
  std::set<Bearing> bearings;
  for (const MapSketch::Exit& exit : room.exits) {
    if (exit.heading.bearing.is_compass() && !exit.found_later) {
      bearings.insert(exit.heading.bearing);
    }
  }
  return bearings;
}

}  // namespace

Placement::Placement(const MapSketch& sketch) : cells_(sketch.rooms.size()) {
  for (const MapSketch::Arrival& arrival : sketch.arrivals) {
    const MapSketch::Room& room = sketch.rooms[arrival.room];
    cells_[arrival.room] = cell_for(arrival, room);
    take(cells_[arrival.room], room);
  }
  if (sketch.is_whole) {
    untangle(cells_, sketch);
    taken_.clear();
    floors_.clear();
    for (const Cell& cell : cells_) {
      take(cell, {});
    }
  }
}

std::optional<Bearing> Placement::offset_between(std::size_t from,
                                                 std::optional<std::size_t> to) const {
  if (!to || from == to || cells_[from].floor != cells_[*to].floor) {
    return std::nullopt;
  }
  return Bearing{cells_[*to].column - cells_[from].column, cells_[*to].row - cells_[from].row};
}

Placement::Cell Placement::cell_for(const MapSketch::Arrival& arrival,
                                    const MapSketch::Room& room) const {
  if (!arrival.from) {
    return taken_.empty() ? Cell{} : apart_on(0);
  }
  const Cell& from = cells_.at(*arrival.from);
  return arrival.heading.bearing.is_compass()
             ? along(from, arrival.heading.bearing)
             : near({from.floor + arrival.heading.floors_up, from.column, from.row}, room);
}

Placement::Cell Placement::along(const Cell& from, Bearing bearing) const {
  for (int steps = 1; steps <= 2 * farthest_look; ++steps) {
    if (const Cell cell = stepped(from, bearing, steps); !is_taken(cell)) {
      return cell;
    }
  }
  return apart_on(from.floor);
}

Placement::Cell Placement::near(const Cell& wanted, const MapSketch::Room& room) const {
  constexpr int cost_of_a_clash = 3;
  const std::set<Bearing> own_bearings = bearings_on_arrival(room);
  std::optional<Cell> best;
  int least_cost = std::numeric_limits<int>::max();
  // Of two cells that are as good, the one to the south or east is taken.
  for (int south = farthest_look; south >= -farthest_look; --south) {
    for (int east = farthest_look; east >= -farthest_look; --east) {
      const Cell cell{wanted.floor, wanted.column + east, wanted.row + south};
      int cost = std::abs(east) + std::abs(south) + std::max(std::abs(east), std::abs(south));
      if (cost >= least_cost || is_taken(cell)) {
        continue;
      }
      cost += pointed_at_.contains(cell) ? cost_of_a_clash : 0;
      for (const Bearing bearing : own_bearings) {
        cost += is_taken(stepped(cell, bearing)) ? cost_of_a_clash : 0;
      }
      if (cost < least_cost) {
        least_cost = cost;
        best = cell;
      }
    }
  }
  return best ? *best : apart_on(wanted.floor);
}

Placement::Cell Placement::apart_on(int floor) const {
  const Extent& extent = floors_.at(floor);
  return {floor, extent.west, extent.south + 2};
}

void Placement::take(const Cell& cell, const MapSketch::Room& room) {
  taken_.insert(cell);
  for (const Bearing bearing : bearings_on_arrival(room)) {
    pointed_at_.insert(stepped(cell, bearing));
  }
  Extent& extent =
      floors_.try_emplace(cell.floor, Extent{cell.column, cell.column, cell.row, cell.row})
          .first->second;
  extent = {std::min(extent.west, cell.column), std::max(extent.east, cell.column),
            std::min(extent.north, cell.row), std::max(extent.south, cell.row)};
}

}  // namespace dungeon::adventure
