#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/model/adventure/explored_world.hpp"
#include "dungeon/model/adventure/world.hpp"

namespace dungeon {

/// A map of an adventure, ready to draw. Lengths are in pixels, from the top left. Its text is safe
/// to print, and is not escaped for any markup. A later release may arrange a world differently.
struct WorldLayout {
  struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
  };

  struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
  };

  /// Floors count upwards, columns eastwards and rows southwards. The start is at 0 in each.
  struct Cell {
    int floor = 0;
    int column = 0;
    int row = 0;
    auto operator<=>(const Cell&) const = default;
  };

  /// One line of a room's box, or of the footnotes.
  struct Line {
    enum class Kind : std::uint8_t { name, role, items, exit, lock, action };

    Kind kind = Kind::name;
    std::string text;
    /// The middle of its baseline.
    Point at = {};
  };

  struct Room {
    std::string name;
    Cell cell;
    Box box = {};
    /// Its name, and then all that the ways cannot show, such as stairs and keys.
    std::vector<Line> lines = {};
    bool start = false;
    bool end = false;
    bool here = false;
    bool dark = false;
  };

  /// A line between two rooms of one floor, or the stub of an exit that has not been taken.
  struct Way {
    /// The exit, if any, by which the room at one end leads along the way.
    enum class End : std::uint8_t { open, locked, untried, no_exit };

    std::size_t from = 0;
    std::optional<std::size_t> to = {};
    /// At least two points, from edge to edge. It crosses no room.
    std::vector<Point> path = {};
    End at_from = End::open;
    End at_to = End::no_exit;
    /// If not, its direction on the map means nothing.
    bool by_compass = true;
    bool hidden = false;
  };

  struct Floor {
    int number = 0;
    Box box;
    /// "1 floor up". Empty if there is only one.
    std::string caption;
  };

  int width = 0;
  int height = 0;
  std::string title;
  /// In the order of the `ExploredWorld`, or of the world's file.
  std::vector<Room> rooms;
  std::vector<Way> ways;
  /// The highest comes first.
  std::vector<Floor> floors;
  std::vector<Line> footnotes;
};

/// The player's map. A room keeps its cell however much more is explored.
WorldLayout lay_out(const ExploredWorld& explored);
/// Everything as it is at the start, which is a spoiler.
WorldLayout lay_out(const World& world);

}  // namespace dungeon
