// What only a hunt has: flights and smells to look along, and a style to each kill.

#include <algorithm>
#include <cstddef>
#include <utility>
#include <variant>

#include "maze/hunt/aiming.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {

using maze::hunt::knowledge_in;

std::vector<Flight> DungeonSession::flights_from(Place place) const {
  std::vector<Flight> flights;
  const maze::Grid grid = state_of(*this).knowledge().grid();
  if (is_hunt() && grid.contains(place)) {
    const maze::hunt::Knowledge known = knowledge_in(state_of(*this).game());
    const maze::Index from = grid.index(place.row, place.column);
    for (const Move direction : known.board.maze().exits(from)) {
      flights.push_back(maze::hunt::flight_of(from, {direction, longest_shot}, known));
    }
  }
  return flights;
}

std::vector<Flight> DungeonSession::arrows_flown() const {
  std::vector<Flight> flights;
  if (is_hunt()) {
    const maze::hunt::Knowledge known = knowledge_in(state_of(*this).game());
    for (const maze::Clue& clue : state_of(*this).knowledge().clues()) {
      // Nobody escapes in a hunt, so every clue is an arrow.
      const auto& arrow = std::get<maze::clue::Arrow>(clue);
      flights.push_back(
          maze::hunt::flight_of(arrow.from, {arrow.direction, arrow.distance}, known));
    }
  }
  return flights;
}

SmellRange DungeonSession::smell_range(Place place) const {
  const maze::Grid grid = state_of(*this).knowledge().grid();
  if (!is_hunt() || !grid.contains(place)) {
    return {};
  }
  const maze::hunt::Board board{state_of(*this).layout->maze};
  const maze::Index at = grid.index(place.row, place.column);
  return {board.near(at).in(grid), board.ring(at).in(grid)};
}

void DungeonState::note_kill(dungeon_action::Shoot shot) {
  const maze::hunt::Knowledge known = knowledge_in(game());
  const maze::Index lair = *layout->maze.arrow_lands(known.position, shot.direction, shot.distance);
  // Its cave is safe now, and a mark left on it would bar the way.
  marks_.erase(known.board.grid().place(lair));
  KillStyle style = maze::hunt::is_crooked(lair, known) ? KillStyle::crooked : KillStyle::straight;
  style = std::exchange(hints_at_last_kill_, hints) < hints ? KillStyle::hinted : style;
  style = std::exchange(deaths_at_last_kill_, deaths_) < deaths_ ? KillStyle::after_a_miss : style;
  // To undo a kill and make it again takes back no hint and no miss.
  kills_.resize(std::max(kills_.size(), static_cast<std::size_t>(knowledge().kills())));
  KillStyle& kept = kills_[static_cast<std::size_t>(knowledge().kills() - 1)];
  kept = kept >= KillStyle::hinted ? std::max(kept, style) : style;
}

}  // namespace dungeon
