#include "maze/hunt/aiming.hpp"

#include <cstddef>
#include <iterator>

#include "maze/arrow.hpp"

namespace dungeon::maze::hunt {
namespace {

bool has_two_sides(const std::vector<Line>& lines) {
  return !lines.empty() && lines.front().side != lines.back().side;
}

}  // namespace

std::vector<Line> lines_into(Index lair, const Knowledge& known) {
  const Maze& maze = known.board.maze();
  std::vector<Line> lines;
  // A flight is reversible, so each passage is traced out of the lair.
  for (const Move side : maze.exits(lair)) {
    int distance = 1;
    bool turns = false;
    fly(maze, lair, side, [&](Index at, Move heading) {
      turns = turns || heading != side;
      if (known.ground.has(at)) {
        lines.push_back({at, {opposite(heading), distance}, side, turns});
      }
      distance += maze.exits(at).is_cave() ? 1 : 0;
      return distance <= longest_shot;
    });
  }
  return lines;
}

bool is_within_reach(Index lair, const Knowledge& known) {
  return has_two_sides(lines_into(lair, known));
}

bool is_crooked(Index lair, const Knowledge& known) {
  std::vector<Line> lines = lines_into(lair, known);
  std::erase_if(lines, [](const Line& line) { return line.turns; });
  return !has_two_sides(lines);
}

Flight flight_of(Index from, Shoot longest, const Knowledge& known) {
  const Maze& maze = known.board.maze();
  Flight flight{maze.grid().place(from), longest.direction};
  std::size_t length = 0;
  fly(maze, from, longest.direction, [&](Index at, Move heading) {
    flight.path.push_back(maze.grid().place(at));
    if (maze.exits(at).is_cave()) {
      length = flight.path.size();
      flight.stops.push_back({.place = flight.path.back(),
                              .distance = static_cast<int>(flight.stops.size()) + 1,
                              .step = static_cast<int>(length) - 1,
                              .side = opposite(heading),
                              .is_guarded = known.guarded[at] == opposite(heading)});
    }
    return std::ssize(flight.stops) < longest.distance;
  });
  flight.path.resize(length);
  return flight;
}

}  // namespace dungeon::maze::hunt
