#include "maze/advice/targets.hpp"

#include <algorithm>
#include <vector>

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

/// The unexplored part of the grid, as the explored part and the targets cut it up.
class Regions {
 public:
  Regions(const Chart& chart, const Odds& odds, std::span<const Index> targets)
      : chart_{chart}, targets_{targets} {
    for (std::size_t target = 0; target < targets.size(); ++target) {
      add_ways_from(target, odds.of_otyugh(targets[target]));
    }
  }

  /// Each region is shared out among the ways into it, by how likely each is to be open.
  std::vector<Gain> gains() const {
    std::vector<Gain> gains(targets_.size());
    for (const Way& way : ways_) {
      const Region& region = regions_[way.region];
      const Worth shares = std::max<Worth>(region.shares, 1);
      gains[way.target].if_occupied += certain * region.size * way.share.if_occupied / shares;
      gains[way.target].if_empty += certain * region.size * way.share.if_empty / shares;
    }
    return gains;
  }

 private:
  struct Region {
    Worth size = 0;
    Worth shares = 0;
  };
  struct Way {
    std::size_t target;
    std::size_t region;
    Gain share;
  };

  bool is_open_ground(Index at) const {
    return chart_.find(at) == nullptr && !std::ranges::binary_search(targets_, at);
  }

  void add_ways_from(std::size_t target, Chance occupied) {
    const Sides sides = chart_.sides(targets_[target]);
    const Sides::Shapes shapes = sides.cave_shapes();
    for (const Move direction : sides.unseen) {
      const Index beyond = chart_.neighbour(targets_[target], direction);
      if (is_open_ground(beyond)) {
        const Worth open =
            std::ranges::count_if(shapes, [&](Exits exits) { return exits.has(direction); });
        const Gain share{occupied * open / std::ssize(shapes), (certain - occupied) / 2};
        const std::size_t region = region_at(beyond);
        regions_[region].shares += share.if_occupied + share.if_empty;
        ways_.push_back({target, region, share});
      }
    }
  }

  std::size_t region_at(Index first) {
    if (region_numbers_.get(first) == 0) {
      const auto number = region_numbers_[first] = static_cast<std::uint32_t>(regions_.size() + 1);
      std::vector<Index> found{first};
      for (std::size_t i = 0; i < std::min(found.size(), largest_region); ++i) {
        for (const Move direction : chart_.ways_on_grid(found[i])) {
          const Index next = chart_.neighbour(found[i], direction);
          if (region_numbers_.get(next) == 0 && is_open_ground(next)) {
            region_numbers_[next] = number;
            found.push_back(next);
          }
        }
      }
      regions_.push_back({std::ssize(found)});
    }
    return region_numbers_.get(first) - 1;
  }

  const Chart& chart_;
  std::span<const Index> targets_;
  /// From 1.
  LocationMap<std::uint32_t> region_numbers_;
  std::vector<Region> regions_;
  std::vector<Way> ways_;
};

/// New ground is of use only if the Otyugh at the end can still be killed, or arrows found.
bool can_still_win(const Knowledge& knowledge, int arrows_spent) {
  const int left = knowledge.sight().player.arrows() - arrows_spent;
  return left >= (knowledge.settings().percent > 0 ? 0 : hits_to_kill);
}

}  // namespace

Index best_target(const Chart& chart, const Certainties& certainties, const Odds& odds,
                  std::span<const Index> barred) {
  const Knowledge& knowledge = chart.knowledge();
  const std::vector<Gain> gains = Regions{chart, odds, barred}.gains();

  std::vector<Worth> worth_per_arrow;
  for (std::size_t target = 0; target < barred.size(); ++target) {
    const Index at = barred[target];
    const Chance occupied = odds.of_otyugh(at);
    const int hits = certainties.was_hit(at) ? 1 : hits_to_kill;
    Worth worth = 0;
    if (chart.may_be_the_end(at)) {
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
