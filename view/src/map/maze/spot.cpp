#include "map/maze/spot.hpp"

#include <algorithm>

#include "map/maze/symbols.hpp"

namespace dungeon::maze {
namespace {

Role otyugh_role(int health) {
  if (health == 0) {
    return Role::slain_otyugh;
  }
  return health == hits_to_kill ? Role::otyugh : Role::injured_otyugh;
}

}  // namespace

Spot Spot::as_known(const DungeonMap& explored, Place at) {
  const MapPlace* place = explored.find(at);
  if (place == nullptr || !place->visited) {
    return never_entered(place != nullptr ? *place : MapPlace{});
  }
  Spot spot{place->exits, place->exits.is_cave()};
  spot.show_if(place->is_start || place->is_end, place->is_end ? Role::end : Role::start);
  spot.show_if(at == explored.player, Role::player);
  spot.show_if(place->has_pit, Role::pit);
  if (place->draft > 0) {
    spot.show(draft_symbol(place->draft));
  }
  spot.show_if(place->has_otyugh || place->smell != Smell::none,
               place->has_otyugh ? Role::otyugh : smell_role(*place));
  spot.show_if(place->has_treasure, Role::treasure);
  spot.show_if(place->arrows > 0, Role::arrows);
  return spot;
}

Spot Spot::as_built(const Layout& layout, Index at) {
  return revealed(layout, at, layout.contents[at], false);
}

Spot Spot::as_played(const Engine& engine, Index at) {
  return revealed(engine.layout(), at, engine.contents(at), at == engine.position());
}

Spot Spot::never_entered(const MapPlace& place) {
  Spot spot{place.exits, false};
  if (place.mark != Mark::none) {
    spot.show({U'[', role_of(place.mark)});
    spot.show(symbol_of(role_of(place.mark)));
    spot.show({U']', role_of(place.mark)});
  } else if (!place.is_end) {
    spot.show(symbol_of(place.exits.count() > 0 ? Role::untaken_exit : Role::unexplored));
  }
  spot.show_if(place.is_end, Role::daylight);
  return spot;
}

Spot Spot::revealed(const Layout& layout, Index at, const Contents& now, bool has_player) {
  const Exits exits = layout.maze.exits(at);
  Spot spot{exits, exits.is_cave()};
  spot.show_if(at == layout.start || at == layout.end, at == layout.end ? Role::end : Role::start);
  spot.show_if(has_player, Role::player);
  spot.show_if(now.pit, Role::pit);
  spot.show_if(layout.contents[at].otyugh_health > 0, otyugh_role(now.otyugh_health));
  spot.show_if(!now.treasure().empty(), Role::treasure);
  spot.show_if(now.arrows > 0, Role::arrows);
  return spot;
}

void Spot::show_if(bool applies, Role role) {
  if (applies) {
    show(symbol_of(role));
  }
}

void Spot::show(Cell symbol) {
  // Only the start can be so crowded, and its own letter is the least needed there.
  if (symbol_count_ == most_symbols) {
    std::ranges::rotate(symbols_, symbols_.begin() + 1);
    --symbol_count_;
  }
  symbols_[symbol_count_++] = symbol;
}

}  // namespace dungeon::maze
