#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <string_view>

namespace dungeon::adventure {

/// A step on a floor, or several. The zero bearing is that of an exit which is no compass point.
struct Bearing {
  int east = 0;
  int south = 0;

  bool is_compass() const { return east != 0 || south != 0; }
  bool is_diagonal() const { return east != 0 && south != 0; }
  Bearing opposite() const { return {-east, -south}; }
  Bearing step() const { return {std::clamp(east, -1, 1), std::clamp(south, -1, 1)}; }
  int cells() const { return std::max({east, -east, south, -south}); }
  /// Above zero if the two are less than a right angle apart.
  int progress_along(Bearing other) const { return (east * other.east) + (south * other.south); }
  Bearing operator-(Bearing other) const { return {east - other.east, south - other.south}; }
  auto operator<=>(const Bearing&) const = default;
};

inline constexpr std::array<Bearing, 8> compass_bearings{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// Which way an exit's name says that it goes.
struct Heading {
  Bearing bearing = {};
  int floors_up = 0;
  /// The name says no more than this, as "north" does and "north gate" does not.
  bool is_plain = false;

  Heading reversed() const { return {bearing.opposite(), -floors_up, is_plain}; }
};

Heading heading_of(std::string_view exit_name);

}  // namespace dungeon::adventure
