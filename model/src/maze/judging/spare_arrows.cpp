#include <algorithm>
#include <utility>

#include <boost/container/flat_set.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include "maze/judging/careful_player.hpp"

// The unvisited places are split into areas, each of which the player gets whole or not at all. The
// worst that can happen is to enter every area that costs more arrows than it holds, and no other.
// But an area with only one way in cannot be had without the one before it, which may pay for both.
namespace dungeon::maze {
namespace {

struct Area {
  /// The most arrows that getting in can take.
  int price = 0;
  /// The arrows that lie here, less what the dead ends behind may cost.
  int yield = 0;
  boost::container::small_flat_set<Index, all_moves.size()> neighbours;

  int loss() const { return std::max(price - yield, 0); }
};

/// Each area is kept at the index of one of its places. The ground is one.
using Partition = boost::disjoint_sets_with_storage<>;

/// Whoever enters a place with no warning in it goes on to all its neighbours, at no cost.
void join_places(const CarefulPlayer& player, const std::vector<bool>& strong, Partition& joined) {
  const Layout& layout = player.layout();
  const auto is_calm = [&](Index at) {
    return !player.contains(at) && !strong[at] && at != layout.end && !layout.contents[at].pit &&
           layout.contents[at].otyugh_health == 0 && layout.draft(at) == 0;
  };
  for (Index at = 0; at < layout.contents.size(); ++at) {
    if (player.contains(at)) {
      joined.union_set(at, layout.start);
    }
    for (const Move direction : is_calm(at) ? layout.maze.exits(at) : Exits{}) {
      if (const Index next = layout.maze.beyond(at, direction); is_calm(next)) {
        joined.union_set(at, next);
      }
    }
  }
}

void fold_dead_ends(std::vector<Area>& areas, Index ground) {
  for (Index first = 0; first < areas.size(); ++first) {
    for (Index at = first;
         areas[at].neighbours.size() == 1 && !areas[at].neighbours.contains(ground);) {
      const Index before = *areas[at].neighbours.begin();
      areas[before].yield -= areas[at].loss();
      areas[before].neighbours.erase(at);
      areas[std::exchange(at, before)] = {};
    }
  }
}

}  // namespace

bool has_arrows_to_spare(const CarefulPlayer& player) {
  const Layout& layout = player.layout();
  const Index size = layout.maze.grid().size();
  std::vector<bool> strong(size);
  for (Index at = 0; at < size; ++at) {
    strong[at] = player.smells_strong(at);
  }
  Partition joined{size};
  join_places(player, strong, joined);
  const auto area_of = [&](Index at) { return static_cast<Index>(joined.find_set(at)); };

  std::vector<Area> areas(size);
  for (Index at = 0; at < size; ++at) {
    if (player.contains(at) || layout.contents[at].pit) {
      continue;
    }
    Area& area = areas[area_of(at)];
    area.yield += at == layout.end ? 0 : layout.contents[at].arrows;
    for (const Move direction : layout.maze.exits(at)) {
      const Index from = layout.maze.beyond(at, direction);
      if (!layout.contents[from].pit && area_of(from) != area_of(at)) {
        area.neighbours.insert(area_of(from));
        // Smells only fade, so an exit that needs no arrow now never will.
        const int price = strong[from] ? player.arrows_to_clear({from, opposite(direction)}) : 0;
        area.price = std::max(area.price, price);
      }
    }
  }
  fold_dead_ends(areas, area_of(layout.start));
  // A doorway is paid for before its area yields anything.
  int needed = hits_to_kill;
  for (const Area& area : areas) {
    needed += area.loss();
  }
  return player.arrows() >= needed;
}

}  // namespace dungeon::maze
