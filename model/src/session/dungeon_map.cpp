#include "dungeon/model/maze/dungeon_map.hpp"

#include <algorithm>
#include <map>

#include "maze/deduction/certainties.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

/// By index, which is row by row.
using KnownPlaces = std::map<maze::Index, MapPlace>;

KnownPlaces places_in(const maze::Knowledge& known) {
  const maze::Grid grid = known.grid();
  const maze::deduction::Chart chart{known};
  const maze::deduction::Certainties certain{chart};
  KnownPlaces places;
  for (const maze::Visited& visited : known.visited()) {
    const bool has_otyugh =
        certain.evidence(visited.location) == maze::deduction::Evidence::injured;
    places[visited.location] = {.visited = true,
                                .exits = visited.exits,
                                .is_start = &visited == known.visited().data(),
                                .draft = visited.draft,
                                .smell = visited.smell,
                                .smell_is_stale = certain.is_stale(visited),
                                .daylight = visited.daylight,
                                .arrows = visited.arrows,
                                .has_treasure = visited.has_treasure,
                                .has_otyugh = has_otyugh};
    for (const Move direction : visited.exits) {
      places[grid.neighbour(visited.location, direction)].exits.open(opposite(direction));
    }
  }
  if (const std::optional<maze::Index> end = known.end()) {
    places[*end].is_end = true;
  }
  return places;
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
  KnownPlaces places = places_in(known);
  for (const auto& [place, mark] : state.marks()) {
    MapPlace& marked = places[grid.index(place.row, place.column)];
    marked.mark = marked.visited ? Mark::none : mark;
  }
  MapPlace& here = places[known.position()];
  here.is_end = here.is_end || status() == Status::won;
  here.has_pit = state.killed_by() == Hazard::pit;
  here.has_otyugh = here.has_otyugh || state.killed_by() == Hazard::otyugh;

  DungeonMap map{
      grid.rows, grid.columns,         grid.wrapped,          grid.place(known.position()),
      {},        known.otyughs_left(), known.treasures_left()};
  map.places.reserve(places.size());
  for (auto& [at, place] : places) {
    place.place = grid.place(at);
    map.places.push_back(place);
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
  for (maze::Index at = 0; at < grid.size(); ++at) {
    const MapPlace* seen = known.find(grid.place(at));
    MapPlace place = seen != nullptr ? *seen : MapPlace{.place = grid.place(at)};
    const maze::Contents& contents = engine.contents(at);
    place.exits = layout.maze.exits(at);
    place.is_end = at == layout.end;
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

}  // namespace dungeon
