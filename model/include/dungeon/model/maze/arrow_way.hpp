#pragma once

#include <vector>

#include "dungeon/model/maze/place.hpp"

namespace dungeon {

/// The way that an arrow would fly, as far as the player can tell.
struct ArrowWay {
  enum class End {
    /// Its distance ends in the last place, where it hits any Otyugh.
    lands,
    /// It meets a wall in the last place, and hits nothing.
    falls,
    /// Too little is known of the last place to follow it further.
    unknown,
  };

  /// In the order it enters them.
  std::vector<Place> places = {};
  End end = End::falls;

  bool operator==(const ArrowWay&) const = default;
};

}  // namespace dungeon
