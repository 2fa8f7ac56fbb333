#include "maze/hunt/board.hpp"

#include "maze/reach.hpp"

namespace dungeon::maze::hunt {
namespace {

bool has_two_sides(const std::vector<Line>& lines) {
  return !lines.empty() && lines.front().side != lines.back().side;
}

}  // namespace

Board::Board(const Maze& maze, int otyughs) : maze{maze}, otyughs{otyughs} {
  for (Index at = 0; at < grid().size(); ++at) {
    lairs |= maze.exits(at).is_lair() ? Places::only(at) : Places{};
    for (const Move direction : maze.exits(at)) {
      next_door.at(at) |= Places::only(maze.beyond(at, direction));
    }
  }
}

Board::Board(const Knowledge& known) : Board{*known.given_map(), known.settings().otyughs()} {
  for (const Visited& place : known.visited()) {
    ground |= Places::only(place.location);
    drafts[place.location] = place.draft;
    smells[place.location] = place.smell;
  }
  for (const maze::Clue& clue : known.clues()) {
    // Nobody escapes in a hunt, and no arrow falls.
    const auto& arrow = std::get<clue::Arrow>(clue);
    const auto [cave, side] = landing_of(maze, arrow.from, arrow.direction, arrow.distance).value();
    if (arrow.outcome != ArrowHitOutcome::miss) {
      const bool killed = arrow.outcome == ArrowHitOutcome::killed;
      (killed ? slain : wounded) |= Places::only(cave);
      guarded[cave] = killed ? std::nullopt : std::optional{side};
    }
  }
  wounded -= slain;
}

Places Board::near(Places places) const {
  Places found;
  for (const Index at : places) {
    found |= next_door[at];
  }
  return found;
}

std::vector<Line> Board::lines_into(Index lair) const {
  std::vector<Line> lines;
  // A flight is reversible, so each passage is traced out of the lair.
  for (const Move side : maze.exits(lair)) {
    int distance = 1;
    bool turns = false;
    fly(maze, lair, side, [&](Index at, Move heading) {
      turns = turns || heading != side;
      if (ground.has(at)) {
        lines.push_back({at, {opposite(heading), distance}, side, turns});
      }
      distance += maze.exits(at).is_cave() ? 1 : 0;
      return distance <= longest_shot;
    });
  }
  return lines;
}

bool Board::is_within_reach(Index lair) const { return has_two_sides(lines_into(lair)); }

bool Board::is_crooked(Index lair) const {
  std::vector<Line> lines = lines_into(lair);
  std::erase_if(lines, [](const Line& line) { return line.turns; });
  return !has_two_sides(lines);
}

Flight Board::flight_of(Index from, Shoot longest) const {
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
                              .is_guarded = guarded[at] == opposite(heading)});
    }
    return std::ssize(flight.stops) < longest.distance;
  });
  flight.path.resize(length);
  return flight;
}

}  // namespace dungeon::maze::hunt
