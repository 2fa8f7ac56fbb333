#pragma once

#include "dungeon/model/maze/loot.hpp"

namespace dungeon {

/// A tunnel has exactly two exits. Every other location is a cave.
enum class LocationKind { cave, tunnel };

/// A snapshot of one location and what lies there. It has no route to its neighbours.
class Location : public Loot {
 public:
  constexpr Location() = default;
  constexpr Location(int row, int column, LocationKind kind, Hoard treasure = {}, int arrows = 0)
      : Loot{treasure, arrows}, row_{row}, column_{column}, kind_{kind} {}

  /// Row 0 is the north edge.
  constexpr int row() const { return row_; }
  /// Column 0 is the west edge.
  constexpr int column() const { return column_; }
  constexpr LocationKind kind() const { return kind_; }
  bool operator==(const Location&) const = default;

 private:
  int row_ = 0;
  int column_ = 0;
  LocationKind kind_ = LocationKind::cave;
};

}  // namespace dungeon
