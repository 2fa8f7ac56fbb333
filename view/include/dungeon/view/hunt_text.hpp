#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dungeon/model/maze/hint.hpp"

// What a front end needs to show a hunt, besides the words that every dungeon has.
namespace dungeon::maze {

/// As on a chessboard, from the north-west: "b3" is row 2, column 1.
std::string square_name(Place place);
/// "shoot east 2 from b3".
std::string spell(const AimedShot& aim);

/// As much of a hint as its stage shows, in any kind of dungeon.
struct ShownHint {
  std::vector<Place> clues = {};
  // What the clues prove on the way.
  std::vector<Place> pits = {};
  std::vector<Place> otyughs = {};
  /// Free of one danger or both.
  std::vector<Place> clear = {};
  std::optional<Place> place = {};
  /// One line that a player can type.
  std::optional<std::string> command = {};
  /// Only in a hunt.
  std::optional<AimedShot> aim = {};
};

ShownHint shown(const DungeonHint& hint);

}  // namespace dungeon::maze
