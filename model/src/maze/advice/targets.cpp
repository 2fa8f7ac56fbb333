#include <algorithm>
#include <tuple>
#include <vector>

#include "maze/advice/advice.hpp"
#include "maze/layout.hpp"

namespace dungeon::maze::deduction {
namespace {

/// In thousandths of an unexplored location.
using Worth = std::int64_t;

/// Killing an Otyugh that may guard the end is worth as much as opening this many locations.
constexpr Worth worth_of_the_end = 4;
/// A region is measured only this far, so that a hint stays quick in a huge dungeon.
constexpr std::size_t largest_region = 200;

/// The unexplored ground that a target opens, if an Otyugh lives there and if none does.
struct Gain {
  Worth if_occupied = 0;
  Worth if_empty = 0;
};

/// A piece of the unexplored part of the grid, as the explored part and the targets cut it up.
struct Region {
  Worth size = 0;
  Worth shares = 0;
};

/// Each region is shared out among the ways into it, by how likely each is to be open.
std::vector<Gain> gains_of(std::span<const Index> targets, const Deductions& known) {
  const auto is_open_ground = [&](Index at) {
    return known.find(at) == nullptr && !std::ranges::binary_search(targets, at);
  };
  // Number 0 stands for none.
  std::vector<Region> regions(1);
  LocationMap<std::size_t> region_numbers;
  const auto measure_region = [&](Index first) {
    std::vector<Index> found{first};
    region_numbers[first] = regions.size();
    for (std::size_t i = 0; i < std::min(found.size(), largest_region); ++i) {
      for (const Move direction : known.ways_on_grid(found[i])) {
        const Index next = known.neighbour(found[i], direction);
        if (region_numbers.get(next) == 0 && is_open_ground(next)) {
          region_numbers[next] = regions.size();
          found.push_back(next);
        }
      }
    }
    regions.push_back({std::ssize(found)});
  };

  std::vector<std::tuple<std::size_t, Index, Gain>> ways;
  for (std::size_t target = 0; target < targets.size(); ++target) {
    const Chance occupied = known.chance_of_otyugh(targets[target]);
    const Sides sides = known.sides(targets[target]);
    const Sides::Shapes shapes = sides.cave_shapes();
    for (const Move way : sides.unseen) {
      if (const Index beyond = known.neighbour(targets[target], way); is_open_ground(beyond)) {
        if (region_numbers.get(beyond) == 0) {
          measure_region(beyond);
        }
        const Worth open =
            std::ranges::count_if(shapes, [&](Exits exits) { return exits.has(way); });
        const Gain share{occupied * open / std::ssize(shapes), (certain - occupied) / 2};
        regions[region_numbers.get(beyond)].shares += share.if_occupied + share.if_empty;
        ways.emplace_back(target, beyond, share);
      }
    }
  }
  std::vector<Gain> gains(targets.size());
  for (const auto& [target, beyond, share] : ways) {
    const auto [size, shares] = regions[region_numbers.get(beyond)];
    gains[target].if_occupied += certain * size * share.if_occupied / std::max<Worth>(shares, 1);
    gains[target].if_empty += certain * size * share.if_empty / std::max<Worth>(shares, 1);
  }
  return gains;
}

/// New ground is of use only if the Otyugh at the end can still be killed, or arrows found.
bool can_still_win(const Knowledge& knowledge, int arrows_spent) {
  const int left = knowledge.sight().player.arrows() - arrows_spent;
  return left >= (knowledge.settings().percent > 0 ? 0 : hits_to_kill);
}

}  // namespace

Index best_target(const Deductions& known, std::span<const Index> barred) {
  const Knowledge& knowledge = known.knowledge();
  const std::vector<Gain> gains = gains_of(barred, known);

  std::vector<Worth> worth_per_arrow;
  for (std::size_t target = 0; target < barred.size(); ++target) {
    const Index at = barred[target];
    const Chance occupied = known.chance_of_otyugh(at);
    const int hits = known.was_hit(at) ? 1 : hits_to_kill;
    Worth worth = 0;
    if (known.may_be_the_end(at)) {
      // Without the arrows to kill it, a hit still makes the gamble an even one.
      const bool can_kill = knowledge.sight().player.arrows() >= hits;
      worth += can_kill ? occupied * worth_of_the_end : occupied / 25;
    }
    if (can_still_win(knowledge, hits)) {
      worth += gains[target].if_occupied;
    }
    if (can_still_win(knowledge, 1)) {
      worth += gains[target].if_empty + certain - occupied;
    }
    worth_per_arrow.push_back(worth * certain * certain / (certain + (occupied * (hits - 1))));
  }
  const auto best = std::ranges::max_element(worth_per_arrow) - worth_per_arrow.begin();
  return barred[static_cast<std::size_t>(best)];
}

}  // namespace dungeon::maze::deduction
