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
struct TimePlayed {
  std::uint32_t milliseconds;
};
struct Attempt {
  enum class Rank : std::uint8_t { first, later };

  Date begun;
  Rank rank;
};

}  // namespace note

using Note = std::variant<note::Marked, note::Hinted, note::TimePlayed, note::Attempt>;

}  // namespace dungeon
