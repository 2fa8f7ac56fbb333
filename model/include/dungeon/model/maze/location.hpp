#pragma once

#include <optional>

#include "dungeon/model/maze/loot.hpp"
#include "dungeon/model/maze/move.hpp"
#include "dungeon/model/maze/place.hpp"

namespace dungeon {

/// A tunnel has exactly two exits. Every other location is a cave.
enum class LocationKind { cave, tunnel };

/// A snapshot of one location, what lies there, and the draft and daylight that reach it.
/// It has no route to its neighbours.
class Location : public Loot {
 public:
  constexpr Location() = default;
  constexpr Location(int row, int column, LocationKind kind, Hoard treasure = {}, int arrows = 0,
                     int draft = 0, std::optional<Move> daylight = {})
      : Loot{treasure, arrows},
        row_{row},
        column_{column},
        kind_{kind},
        draft_{draft},
        daylight_{daylight} {}

  /// Row 0 is the north edge.
  constexpr int row() const { return row_; }
  /// Column 0 is the west edge.
  constexpr int column() const { return column_; }
  constexpr Place place() const { return {row_, column_}; }
  constexpr LocationKind kind() const { return kind_; }
  /// How many pits are one passage away, from 0 to 4.
  constexpr int draft() const { return draft_; }
  /// The exit that leads into the end cave, if there is one and the dungeon has daylight.
  constexpr std::optional<Move> daylight() const { return daylight_; }
  bool operator==(const Location&) const = default;

 private:
  int row_ = 0;
  int column_ = 0;
  LocationKind kind_ = LocationKind::cave;
  int draft_ = 0;
  std::optional<Move> daylight_;
};

}  // namespace dungeon
