#include <algorithm>

#include "maze/deduction/smells.hpp"
#include "sort_without_repeats.hpp"

namespace dungeon::maze::deduction {
namespace {

/// Where the player would have smelt an Otyugh at a location that has these exits.
Contributions contributions_of(const Chart& chart, Index at, Exits exits) {
  Contributions all;
  // If the smell gets somewhere by two routes, the stronger counts.
  const auto add_at = [&](Index location, int points) {
    if (const Visited* visited = chart.find(location)) {
      const auto known = std::ranges::find(all, chart.number_of(*visited), &Contribution::visit);
      if (known == all.end()) {
        all.push_back({chart.number_of(*visited), points});
      } else {
        known->points = std::max(known->points, points);
      }
    }
  };
  add_at(at, strong_points);
  for (const Move first : exits) {
    const Index next_door = chart.neighbour(at, first);
    add_at(next_door, strong_points);
    for (const Move second : chart.seen_exits(next_door).without(opposite(first))) {
      add_at(chart.neighbour(next_door, second), 1);
    }
  }
  return all;
}

/// Each smell, less what came from Otyughs that have been killed since.
std::vector<Demand> demands_of(const Certainties& chart) {
  const std::vector<Visited>& visited = chart.knowledge().visited();
  const auto& graves = chart.graves();
  // As far as the last whose place is not known.
  const auto kills_in_doubt =
      graves.rend() - std::ranges::find(graves.rbegin(), graves.rend(), std::optional<Index>{});

  std::vector<Demand> demands;
  demands.reserve(visited.size());
  for (const Visited& place : visited) {
    const int points = static_cast<int>(place.smell);
    demands.push_back({place.kills_when_smelt < kills_in_doubt ? 0 : points, points});
  }
  int kills = 0;
  for (const std::optional<Index>& grave : graves) {
    ++kills;
    if (!grave) {
      continue;
    }
    const Sides sides = chart.sides(*grave);
    for (const auto [visit, points] : contributions_of(chart, *grave, sides.possible())) {
      if (visited[visit].kills_when_smelt < kills) {
        demands[visit].least = std::max(demands[visit].least - points, 0);
      }
    }
    // A faint smell that surely came from it had no other source.
    for (const auto [visit, points] : contributions_of(chart, *grave, sides.open)) {
      if (visited[visit].kills_when_smelt < kills && demands[visit].most < strong_points) {
        demands[visit].most = 0;
      }
    }
  }
  return demands;
}

/// The locations that may be within two moves of a smell, in order.
std::vector<Index> near_smells(const Chart& chart, const std::vector<Demand>& demands) {
  std::vector<Index> found;
  found.reserve(4 * demands.size());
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

/// Adds the suspects at one location. Sets of exits that smell alike make one suspect.
void add_suspects(SmellProblem& problem, const Chart& chart, Index at, bool occupied) {
  const Sides sides = chart.sides(at);
  const unsigned share = Suspect::all_shapes >> sides.unseen.count();
  const auto first = std::ssize(problem.suspects);
  const auto oversteps = [&](Contribution contribution) {
    return contribution.points > problem.demands[contribution.visit].most;
  };
  for (const Exits exits : sides.cave_shapes()) {
    Contributions contributions = contributions_of(chart, at, exits);
    if (contributions.empty() || std::ranges::any_of(contributions, oversteps)) {
      continue;
    }
    const auto alike = std::ranges::find(problem.suspects.begin() + first, problem.suspects.end(),
                                         contributions, &Suspect::contributions);
    if (alike == problem.suspects.end()) {
      problem.suspects.push_back({at, std::move(contributions), share, occupied});
    } else {
      alike->shapes += share;
    }
  }
}

}  // namespace

SmellProblem smell_problem(const Certainties& known) {
  SmellProblem problem{demands_of(known), {}};
  const std::vector<Index> locations = near_smells(known, problem.demands);
  problem.suspects.reserve(locations.size());
  for (const Index at : locations) {
    if (!known.is_safe(at)) {
      add_suspects(problem, known, at, known.is_occupied(at));
    }
  }
  return problem;
}

}  // namespace dungeon::maze::deduction
