#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "map/adventure/layout/sketch.hpp"

namespace dungeon::adventure {

/// Gives each room a cell of its own. A cell depends only on the rooms that were placed before it,
/// so more rooms never move it.
class Placement {
 public:
  using Cell = WorldLayout::Cell;

  /// The columns and rows that a floor's rooms lie within. Each bound counts.
  struct Extent {
    int west = 0;
    int east = 0;
    int north = 0;
    int south = 0;
  };

  explicit Placement(const MapSketch& sketch);

  const Cell& cell_of(std::size_t room) const { return cells_[room]; }
  bool is_taken(const Cell& cell) const { return taken_.contains(key_of(cell)); }
  const std::map<int, Extent>& floors() const { return floors_; }

 private:
  using Key = std::tuple<int, int, int>;
  static Key key_of(const Cell& cell) { return {cell.floor, cell.column, cell.row}; }

  Cell cell_for(const MapSketch::Arrival& arrival, const MapSketch::Room& room) const;
  Cell along(const Cell& from, Bearing bearing) const;
  Cell near(const Cell& wanted, const MapSketch::Room& room) const;
  Cell apart_on(int floor) const;
  void take(const Cell& cell, const MapSketch::Room& room);

  std::vector<Cell> cells_;
  std::set<Key> taken_;
  /// The cells that compass exits point at, which rooms with no bearing leave free if they can.
  std::set<Key> pointed_at_;
  std::map<int, Extent> floors_;
};

}  // namespace dungeon::adventure
