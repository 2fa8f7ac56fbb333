#pragma once

#include <cstdint>
#include <vector>

#include "dungeon/model/maze/place.hpp"

namespace dungeon::maze {

/// A location's number, counted row by row.
using Index = std::uint32_t;

/// Where locations lie, whatever passages join them.
struct Grid {
  int rows = 0;
  int columns = 0;
  bool wrapped = false;

  Index width() const { return static_cast<Index>(columns); }
  Index size() const { return static_cast<Index>(rows) * width(); }
  Index index(int row, int column) const { return static_cast<Index>((row * columns) + column); }
  Index index(Place place) const { return index(place.row, place.column); }
  int row(Index at) const { return static_cast<int>(at / width()); }
  int column(Index at) const { return static_cast<int>(at % width()); }
  Place place(Index at) const { return {row(at), column(at)}; }
  std::vector<Place> places(const std::vector<Index>& indices) const {
    std::vector<Place> found;
    found.reserve(indices.size());
    for (const Index at : indices) {
      found.push_back(place(at));
    }
    return found;
  }
  bool contains(Place place) const {
    return place.row >= 0 && place.row < rows && place.column >= 0 && place.column < columns;
  }

  /// Whether a step that way leaves by an edge, which only a wrapped dungeon allows.
  bool crosses_edge(Index from, Move direction) const {
    switch (direction) {
      case Move::north: return from < width();
      case Move::south: return from + width() >= size();
      case Move::east: return column(from) == columns - 1;
      case Move::west: break;
    }
    return column(from) == 0;
  }

  /// The next location that way. It wraps round at every edge.
  Index neighbour(Index from, Move direction) const {
    const bool wraps = crosses_edge(from, direction);
    switch (direction) {
      case Move::north: return from - width() + (wraps ? size() : 0);
      case Move::south: return from + width() - (wraps ? size() : 0);
      case Move::east: return from + 1 - (wraps ? width() : 0);
      case Move::west: break;
    }
    return from - 1 + (wraps ? width() : 0);
  }

  bool operator==(const Grid&) const = default;
};

}  // namespace dungeon::maze
