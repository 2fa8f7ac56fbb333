#include "maze/solving/zones.hpp"

#include <limits>

namespace dungeon::maze {
namespace {

constexpr ZoneId no_zone = std::numeric_limits<ZoneId>::max();

bool is_guarded(const Layout& layout, Index at) {
  return at == layout.end || layout.contents[at].otyugh_health > 0;
}

}  // namespace

Zones::Zones(const Layout& layout) : zone_of_(layout.contents.size(), no_zone) {
  std::vector<Index> pending;
  for (Index at = 0; at < zone_of_.size(); ++at) {
    if (zone_of_[at] == no_zone) {
      add_zone(layout, at, pending);
    }
  }
  for (ZoneId& neighbour : neighbours_) {
    neighbour = zone_of_[neighbour];
  }
}

void Zones::add_zone(const Layout& layout, Index first, std::vector<Index>& pending) {
  const auto id = static_cast<ZoneId>(zones_.size());
  Zone zone{first, 0, is_guarded(layout, first)};
  zone_of_[first] = id;
  pending.push_back(first);
  while (!pending.empty()) {
    const Index at = pending.back();
    pending.pop_back();
    zone.arrows += layout.contents[at].arrows;
    for (const Move direction : layout.maze.exits(at)) {
      const Index next = layout.maze.beyond(at, direction);
      if (zone.guarded || is_guarded(layout, next)) {
        neighbours_.push_back(next);
      } else if (zone_of_[next] == no_zone) {
        zone_of_[next] = id;
        pending.push_back(next);
      }
    }
  }
  zones_.push_back(zone);
  first_neighbour_.push_back(static_cast<std::uint32_t>(neighbours_.size()));
}

}  // namespace dungeon::maze
