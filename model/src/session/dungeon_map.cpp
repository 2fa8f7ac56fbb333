// What a session shows on a map: the places, and the ways of arrows and smells among them.

#include "dungeon/model/maze/dungeon_map.hpp"

#include <algorithm>
#include <bit>

#include "maze/deduction/certainties.hpp"
#include "maze/hunt/board.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

using maze::Index;

/// Calls `take` with each location that is visited, next to one or on a given map, row by row. An
/// agent asks for its map at every step, and a bit for each location is much quicker than a sort.
void for_each_seen(const maze::Knowledge& known, auto take) {
  constexpr Index word_size = 64;
  const maze::Grid grid = known.grid();
  std::vector<std::uint64_t> words((grid.size() / word_size) + 1);
  const auto note = [&](Index at, bool is_seen) {
    words[at / word_size] |= std::uint64_t{is_seen} << (at % word_size);
  };
  for (Index at = 0; known.given_map() != nullptr && at < grid.size(); ++at) {
    note(at, true);
  }
  for (const maze::Visited& visited : known.visited()) {
    note(visited.location, true);
#pragma GCC unroll 4
    for (const Move direction : all_moves) {
      note(grid.neighbour(visited.location, direction), visited.exits.has(direction));
    }
  }
  for (Index word = 0; word < words.size(); ++word) {
    for (std::uint64_t left = words[word]; left != 0; left &= left - 1) {
      take((word * word_size) + static_cast<Index>(std::countr_zero(left)));
    }
  }
}

std::vector<MapPlace> places_known(const maze::Knowledge& known) {
  const maze::Maze* const map = known.given_map();
  const std::optional<Index> end =
      known.has_won() && map == nullptr ? known.position() : known.end();
  std::vector<MapPlace> places;
  places.reserve((2 * known.visited().size()) + all_moves.size());
  for_each_seen(known, [&](Index at) {
    MapPlace& place = places.emplace_back();
    place.place = known.grid().place(at);
    place.exits = map != nullptr ? map->exits(at) : known.seen_exits(at);
    place.is_end = at == end;
    if (const maze::Visited* visited = known.find(at)) {
      place.visited = true;
      place.is_start = visited == known.visited().data();
      place.draft = visited->draft;
      place.smell = visited->smell;
      place.daylight = visited->daylight;
      place.arrows = visited->arrows;
      place.has_treasure = visited->has_treasure;
    }
  });
  return places;
}

/// Adds it to the map, if it is not there.
MapPlace& place_on(DungeonMap& map, Place place) {
  const auto found = std::ranges::lower_bound(map.places, place, {}, &MapPlace::place);
  return found != map.places.end() && found->place == place ? *found
                                                            : *map.places.insert(found, {place});
}

}  // namespace

const MapPlace* DungeonMap::find(Place place) const {
  const auto found = std::ranges::lower_bound(places, place, {}, &MapPlace::place);
  return found != places.end() && found->place == place ? &*found : nullptr;
}

DungeonMap DungeonSession::explored() const {
  const DungeonState& state = state_of(*this);
  const maze::Knowledge& known = state.knowledge();
  const maze::Grid grid = known.grid();
  DungeonMap map{
      grid.rows,           grid.columns,         grid.wrapped,           known.sight().here.place(),
      places_known(known), known.otyughs_left(), known.treasures_left(), is_hunt()};
  state.kind.show_fights(known, map.places);
  for (const auto& [place, mark] : state.marks) {
    MapPlace& marked = place_on(map, place);
    marked.mark = marked.visited ? Mark::none : mark;
  }
  if (status() == Status::lost) {
    MapPlace& here = place_on(map, map.player);
    here.has_pit = state.last_death->hazard == Hazard::pit;
    here.has_otyugh = here.has_otyugh || state.last_death->hazard == Hazard::otyugh;
  }
  return map;
}

DungeonMap DungeonSession::whole_map() const {
  const maze::Engine& engine = state_of(*this).game().engine();
  const maze::Layout& layout = engine.layout();
  const maze::Grid grid = state_of(*this).knowledge().grid();
  const DungeonMap known = explored();
  DungeonMap map = known;
  map.places.clear();
  for (Index at = 0; at < grid.size(); ++at) {
    const MapPlace* seen = known.find(grid.place(at));
    MapPlace place = seen != nullptr ? *seen : MapPlace{.place = grid.place(at)};
    const maze::Contents contents = engine.contents(at);
    place.exits = layout.maze.exits(at);
    place.is_end = at == layout.end && !is_hunt();
    place.draft = layout.draft(at);
    place.daylight = layout.daylight(at);
    place.arrows = contents.arrows;
    place.has_treasure = contents.has_treasure();
    place.has_pit = contents.pit;
    place.has_otyugh = contents.otyugh_health > 0;
    map.places.push_back(place);
  }
  return map;
}

ArrowWay DungeonSession::arrow_way(const dungeon_action::Shoot& shot) const {
  return maze::deduction::Chart{state_of(*this).knowledge()}.arrow_way(shot);
}

std::vector<Flight> DungeonSession::flights_from(Place place) const {
  const maze::Knowledge& known = state_of(*this).knowledge();
  std::vector<Flight> flights;
  if (is_hunt() && known.grid().contains(place)) {
    const maze::hunt::Board board{known};
    for (const Move direction : board.maze.exits(known.grid().index(place))) {
      flights.push_back(board.flight_of(known.grid().index(place), {direction, longest_shot}));
    }
  }
  return flights;
}

std::vector<Flight> DungeonSession::arrows_flown() const {
  std::vector<Flight> flights;
  if (is_hunt()) {
    const maze::hunt::Board board{state_of(*this).knowledge()};
    for (const maze::Clue& clue : state_of(*this).knowledge().clues()) {
      const auto& arrow = std::get<maze::clue::Arrow>(clue);
      flights.push_back(board.flight_of(arrow.from, {arrow.direction, arrow.distance}));
    }
  }
  return flights;
}

SmellRange DungeonSession::smell_range(Place place) const {
  const maze::Grid grid = state_of(*this).knowledge().grid();
  if (!is_hunt() || !grid.contains(place)) {
    return {};
  }
  const maze::hunt::Board board{state_of(*this).knowledge()};
  return {board.near(grid.index(place)).in(grid), board.ring(grid.index(place)).in(grid)};
}

}  // namespace dungeon
