#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "map/adventure/layout/sketch.hpp"

namespace dungeon::adventure {

/// Moves rooms within their floors, so that fewer exits point the wrong way and fewer lines cross.
void untangle(std::vector<WorldLayout::Cell>& cells, const MapSketch& sketch);

/// Gives each room a cell of its own. On a player's map a cell depends only on the rooms that were
/// placed before it, so more rooms never move it. A whole map is then untangled.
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
  /// Nothing unless they are two rooms of one floor.
  std::optional<Bearing> offset_between(std::size_t from, std::optional<std::size_t> to) const;
  bool is_taken(const Cell& cell) const { return taken_.contains(cell); }
  const std::map<int, Extent>& floors() const { return floors_; }

 private:
  Cell cell_for(const MapSketch::Arrival& arrival, const MapSketch::Room& room) const;
  Cell along(const Cell& from, Bearing bearing) const;
  Cell near(const Cell& wanted, const MapSketch::Room& room) const;
  Cell apart_on(int floor) const;
  void take(const Cell& cell, const MapSketch::Room& room);

  std::vector<Cell> cells_;
  std::set<Cell> taken_;
  /// The cells that compass exits point at, which rooms with no bearing leave free if they can.
  std::set<Cell> pointed_at_;
  std::map<int, Extent> floors_;
};

}  // namespace dungeon::adventure
