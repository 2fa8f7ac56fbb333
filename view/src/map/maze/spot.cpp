#include "map/maze/spot.hpp"

namespace dungeon::maze {
namespace {

Role smell_mark(const Visited& visit, int kills) {
  if (visit.kills_when_smelt != kills) {
    return Role::old_smell;
  }
  return visit.smell == Smell::strong ? Role::strong_smell : Role::faint_smell;
}

Role otyugh_mark(int health) {
  if (health == 0) {
    return Role::slain_otyugh;
  }
  return health == hits_to_kill ? Role::otyugh : Role::injured_otyugh;
}

}  // namespace

Spot Spot::as_known(const Knowledge& known, Index at) {
  const Visited* visit = known.find(at);
  if (visit == nullptr) {
    return never_entered(known, at);
  }
  Spot spot{visit->exits, visit->exits.is_cave()};
  spot.mark_if(at == known.visited().front().location, Role::start);
  spot.mark_if(at == known.position(), Role::player);
  spot.mark_if(visit->smell != Smell::none, smell_mark(*visit, known.kills()));
  spot.mark_if(visit->has_treasure, Role::treasure);
  spot.mark_if(visit->arrows > 0, Role::arrows);
  return spot;
}

Spot Spot::as_built(const Layout& layout, Index at) {
  return revealed(layout, at, layout.contents[at], false);
}

Spot Spot::as_played(const Engine& engine, Index at) {
  return revealed(engine.layout(), at, engine.contents(at), at == engine.position());
}

Spot Spot::never_entered(const Knowledge& known, Index at) {
  Exits seen;
  for (const Move direction : all_moves) {
    const Visited* next_door = known.find(known.grid().neighbour(at, direction));
    if (next_door != nullptr && next_door->exits.has(opposite(direction))) {
      seen.open(direction);
    }
  }
  Spot spot{seen, false};
  spot.mark_if(true, seen.count() > 0 ? Role::untaken_exit : Role::unexplored);
  return spot;
}

Spot Spot::revealed(const Layout& layout, Index at, const Contents& now, bool has_player) {
  const Exits exits = layout.maze.exits(at);
  Spot spot{exits, exits.is_cave()};
  spot.mark_if(at == layout.start || at == layout.end, at == layout.end ? Role::end : Role::start);
  spot.mark_if(has_player, Role::player);
  spot.mark_if(layout.contents[at].otyugh_health > 0, otyugh_mark(now.otyugh_health));
  spot.mark_if(!now.treasure().empty(), Role::treasure);
  spot.mark_if(now.arrows > 0, Role::arrows);
  return spot;
}

void Spot::mark_if(bool applies, Role role) {
  if (applies) {
    marks_.at(mark_count_++) = role;
  }
}

}  // namespace dungeon::maze
