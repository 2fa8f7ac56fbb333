#pragma once

#include <cstdint>
#include <variant>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/puzzle.hpp"

namespace dungeon {

/// The steps of a dungeon that take no turn, and that undo leaves alone.
namespace note {

struct Marked {
  Place place;
  Mark mark;
};
struct Hinted {};
struct MapRevealed {};
struct TimePlayed {
  std::uint32_t milliseconds;
};
struct Attempt {
  enum class Rank : std::uint8_t { first, later };

  /// The puzzle's own day if the attempt counts for the streak.
  Date begun;
  Rank rank;
};

}  // namespace note

using Note =
    std::variant<note::Marked, note::Hinted, note::MapRevealed, note::TimePlayed, note::Attempt>;

}  // namespace dungeon
