#include "dungeon/model/maze/dungeon_map.hpp"

#include <algorithm>

#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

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
  DungeonMap map{grid.rows,
                 grid.columns,
                 grid.wrapped,
                 grid.place(known.position()),
                 state.kind().places_known(state.game()),
                 known.otyughs_left(),
                 known.treasures_left(),
                 is_hunt()};
  for (const auto& [place, mark] : state.marks()) {
    MapPlace& marked = place_on(map, place);
    marked.mark = marked.visited ? Mark::none : mark;
  }
  if (const std::optional<Hazard> killer = state.killed_by()) {
    MapPlace& here = place_on(map, map.player);
    here.has_pit = killer == Hazard::pit;
    here.has_otyugh = here.has_otyugh || killer == Hazard::otyugh;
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

}  // namespace dungeon
