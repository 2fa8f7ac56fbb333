#pragma once

#include <compare>

namespace dungeon {

/// Where a location lies. Row 0 is the north edge, and column 0 the west.
struct Place {
  int row = 0;
  int column = 0;

  auto operator<=>(const Place&) const = default;
};

}  // namespace dungeon
