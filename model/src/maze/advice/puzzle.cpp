#include "maze/advice/puzzle.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <ranges>

#include "sort_without_repeats.hpp"

namespace dungeon::maze::reasoning {
namespace {

/// Adds a whiff, or keeps the stronger if the smell gets there by two routes.
void add_whiff(Whiffs& whiffs, Whiff whiff) {
  const auto known = std::ranges::find(whiffs, whiff.visit, &Whiff::visit);
  if (known == whiffs.end()) {
    whiffs.push_back(whiff);
  } else {
    known->points = std::max(known->points, whiff.points);
  }
}

/// Where the player would have smelt an Otyugh at one location, whatever its exits may be.
class Scent {
 public:
  Scent(const Chart& chart, Index at, const Sides& sides) {
    const auto reach = [&](Whiffs& whiffs, Index location, int points) {
      if (const Visited* visited = chart.find(location)) {
        add_whiff(whiffs, {chart.number_of(*visited), points});
      }
    };
    reach(inside_, at, strong_points);
    for (const Move first : all_moves) {
      if (sides.open.has(first) || sides.unseen.has(first)) {
        Whiffs& whiffs = by_exit_[static_cast<std::size_t>(first)];
        const Index next_door = chart.neighbour(at, first);
        reach(whiffs, next_door, strong_points);
        for (const Move second : chart.seen_exits(next_door).without(opposite(first))) {
          reach(whiffs, chart.neighbour(next_door, second), 1);
        }
      }
    }
  }

  Whiffs through(Exits exits) const {
    Whiffs all = inside_;
    for (const Move direction : exits) {
      for (const Whiff whiff : by_exit_[static_cast<std::size_t>(direction)]) {
        add_whiff(all, whiff);
      }
    }
    return all;
  }

 private:
  Whiffs inside_;
  std::array<Whiffs, all_moves.size()> by_exit_;
};

/// Each smell, less what came from Otyughs that have been killed since.
std::vector<Demand> demands_of(const Chart& chart, const Certainties& certainties) {
  const std::vector<Visited>& visited = chart.knowledge().visited();
  const auto& graves = certainties.graves();
  const auto up_to_last_lost_grave =
      std::ranges::find_if(std::views::reverse(graves), std::logical_not{}).base();
  const auto kills_in_doubt = up_to_last_lost_grave - graves.begin();

  std::vector<Demand> demands;
  demands.reserve(visited.size());
  for (const Visited& place : visited) {
    const int points = static_cast<int>(place.smell);
    const bool stale = points > 0 && place.kills_when_smelt < kills_in_doubt;
    demands.push_back({stale ? 0 : points, points, stale});
  }
  int kills = 0;
  for (const std::optional<Index>& grave : graves) {
    ++kills;
    if (!grave) {
      continue;
    }
    const Sides sides = chart.sides(*grave);
    for (const auto [visit, points] : Scent{chart, *grave, sides}.through(sides.open)) {
      if (Demand& demand = demands[visit]; visited[visit].kills_when_smelt < kills) {
        demand = {std::max(demand.least - points, 0),
                  demand.most == strong_points ? strong_points : 0, true};
      }
    }
  }
  return demands;
}

/// The locations that may be within two moves of a smell, in order.
std::vector<Index> suspects(const Chart& chart, const std::vector<Demand>& demands) {
  std::vector<Index> found;
  for (const Visited& place : chart.knowledge().visited()) {
    if (demands[chart.number_of(place)].most == 0) {
      continue;
    }
    // An Otyugh that is two moves off by way of a visited location is smelt there too.
    found.push_back(place.location);
    for (const Move first : place.exits) {
      const Index next_door = chart.neighbour(place.location, first);
      if (chart.find(next_door) == nullptr) {
        found.push_back(next_door);
        for (const Move second : chart.sides(next_door).unseen) {
          found.push_back(chart.neighbour(next_door, second));
        }
      }
    }
  }
  sort_without_repeats(found);
  return found;
}

/// Adds the lairs at one location. Sets of exits that smell alike make one lair.
void add_lairs(Puzzle& puzzle, const Chart& chart, Index at, bool occupied) {
  const Sides sides = chart.sides(at);
  const Scent scent{chart, at, sides};
  const unsigned share = Lair::all_shapes >> sides.unseen.count();
  const auto first = std::ssize(puzzle.lairs);
  const auto oversteps = [&](Whiff whiff) {
    return whiff.points > puzzle.demands[whiff.visit].most;
  };
  for (const Exits exits : sides.cave_shapes()) {
    Whiffs whiffs = scent.through(exits);
    if (whiffs.empty() || std::ranges::any_of(whiffs, oversteps)) {
      continue;
    }
    const auto alike =
        std::ranges::find(puzzle.lairs.begin() + first, puzzle.lairs.end(), whiffs, &Lair::whiffs);
    if (alike == puzzle.lairs.end()) {
      puzzle.lairs.push_back({at, std::move(whiffs), share, occupied});
    } else {
      alike->shapes += share;
    }
  }
}

}  // namespace

Puzzle pose_puzzle(const Chart& chart, const Certainties& certainties) {
  Puzzle puzzle{demands_of(chart, certainties), {}};
  for (const Index at : suspects(chart, puzzle.demands)) {
    if (!certainties.is_safe(at)) {
      add_lairs(puzzle, chart, at, certainties.evidence(at) == Evidence::injured);
    }
  }
  return puzzle;
}

}  // namespace dungeon::maze::reasoning
