#pragma once

#include <array>
#include <compare>
#include <string_view>

namespace dungeon::adventure {

/// One step on a floor. The zero bearing is that of an exit which is no compass point.
struct Bearing {
  int east = 0;
  int south = 0;

  bool is_compass() const { return east != 0 || south != 0; }
  bool is_diagonal() const { return east != 0 && south != 0; }
  Bearing opposite() const { return {-east, -south}; }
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
