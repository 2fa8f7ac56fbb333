#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <random>
#include <set>
#include <utility>

#include "map/adventure/layout/placement.hpp"

namespace dungeon::adventure {
namespace {

/// Where each room of one floor lies, as an offset from the same point.
using FloorPlan = std::vector<Bearing>;
/// For each pair of rooms that exits join, the bearings that those give the second from the first.
using Joins = std::vector<std::pair<std::pair<std::size_t, std::size_t>, std::vector<Bearing>>>;

int turn_between(Bearing one, Bearing other) {
  return std::clamp((one.east * other.south) - (one.south * other.east), -1, 1);
}

bool separates(Bearing from, Bearing to, Bearing one, Bearing other) {
  return turn_between(to - from, one - from) * turn_between(to - from, other - from) < 0;
}

/// The columns and rows that it takes, together.
int span_of(const FloorPlan& plan) {
  const auto [west, east] = std::ranges::minmax(plan, {}, &Bearing::east);
  const auto [north, south] = std::ranges::minmax(plan, {}, &Bearing::south);
  return east.east - west.east + south.south - north.south;
}

/// What would mislead a reader, were all lines straight. It stops counting past `most`.
int faults_in(const FloorPlan& plan, const Joins& joins, int most) {
  constexpr int cost_of_a_wrong_way = 24;
  constexpr int cost_of_crossing = 14;
  int cost = 0;
  for (const auto& [pair, bearings] : joins) {
    const Bearing offset = plan[pair.second] - plan[pair.first];
    cost += offset.cells() - 1;
    for (const Bearing said : bearings) {
      const int askew = (said.is_diagonal() ? 8 : 4) * (said - offset.step()).cells();
      cost += said.progress_along(offset) > 0 ? askew : cost_of_a_wrong_way;
    }
  }
  for (std::size_t i = 0; i < joins.size() && cost <= most; ++i) {
    const Bearing from = plan[joins[i].first.first];
    const Bearing to = plan[joins[i].first.second];
    for (const Bearing room : plan) {
      const bool is_between = (room - from).progress_along(to - room) > 0;
      cost += is_between && turn_between(to - from, room - from) == 0 ? cost_of_crossing : 0;
    }
    for (std::size_t j = 0; j < i; ++j) {
      const Bearing one = plan[joins[j].first.first];
      const Bearing other = plan[joins[j].first.second];
      cost +=
          separates(from, to, one, other) && separates(one, other, from, to) ? cost_of_crossing : 0;
    }
  }
  return cost;
}

/// Moves a room a step, alone or with all that lie beyond it, or to beside one that it is joined
/// to.
FloorPlan varied(FloorPlan plan, const Joins& joins, std::minstd_rand& random) {
  const Bearing step = compass_bearings.at(random() % compass_bearings.size());
  const Bearing beyond = compass_bearings.at(random() % compass_bearings.size());
  const Bearing any = plan[random() % plan.size()];
  const auto [one, other] = joins[random() % joins.size()].first;
  const auto [from, anchor] = std::array{
      std::pair{any, any}, std::pair{plan[one], plan[other]},
      std::pair{plan[other],
                plan[one]}}.at(random() % 3);
  const bool takes_others = random() % 4 == 0;
  for (Bearing& room : plan) {
    if (takes_others) {
      room = beyond.progress_along(room - from) >= 0 ? room - step : room;
    } else if (room == from || room == anchor - step) {
      room = room == from ? anchor - step : from;
    }
  }
  return plan;
}

/// Annealing, with a fixed seed and a fixed amount of work. Only a better plan replaces this one.
FloorPlan untangled(FloorPlan best, const Joins& joins, std::size_t work) {
  constexpr std::size_t first_tolerance = 24;
  const std::size_t parts = joins.size() + best.size();
  const std::size_t tries = std::min(work / parts / parts, 800 * joins.size());
  std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed)
  FloorPlan plan = best;
  const int faults_at_first =
      tries > 0 ? faults_in(plan, joins, std::numeric_limits<int>::max()) : 0;
  // The span counts too, or rooms that nothing joins would drift apart.
  int cost = faults_at_first + span_of(plan);
  int least = cost;
  for (std::size_t left = tries; left > 0 && faults_at_first > 0; --left) {
    const int most =
        cost + static_cast<int>(random() % (1 + (first_tolerance * left / tries * left / tries)));
    FloorPlan next = varied(plan, joins, random);
    const int faults = faults_in(next, joins, most) + span_of(next);
    if (faults <= most && std::set(next.begin(), next.end()).size() == next.size()) {
      plan = std::move(next);
      cost = faults;
      best = cost < least ? plan : best;
      least = std::min(least, cost);
    }
  }
  return best;
}

}  // namespace

void untangle(std::vector<WorldLayout::Cell>& cells, const MapSketch& sketch) {
  std::map<int, std::vector<std::size_t>> rooms_by_floor;
  std::vector<std::size_t> on_its_floor(cells.size());
  for (const MapSketch::Arrival& arrival : sketch.arrivals) {
    std::vector<std::size_t>& rooms = rooms_by_floor[cells[arrival.room].floor];
    on_its_floor[arrival.room] = rooms.size();
    rooms.push_back(arrival.room);
  }
  for (const auto& [floor, rooms] : rooms_by_floor) {
    FloorPlan plan;
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Bearing>> said;
    for (const std::size_t room : rooms) {
      plan.push_back({cells[room].column, cells[room].row});
      for (const MapSketch::Exit& exit : sketch.rooms[room].exits) {
        if (exit.to && exit.to != room && cells[*exit.to].floor == floor && !exit.is_action) {
          const std::pair ends{on_its_floor[room], on_its_floor[*exit.to]};
          auto& bearings = said[std::minmax(ends.first, ends.second)];
          const Bearing way =
              ends.first < ends.second ? exit.heading.bearing : exit.heading.bearing.opposite();
          if (way.is_compass() && exit.heading.is_plain) {
            bearings.push_back(way);
          }
        }
      }
    }
    const std::size_t work = 4'000'000 / cells.size() * rooms.size();
    const FloorPlan better = untangled(plan, {said.begin(), said.end()}, work);
    for (std::size_t i = 0; i < rooms.size(); ++i) {
      // The room by which the floor was reached stays where it is.
      const auto [column, row] = better[i] - (better.front() - plan.front());
      cells[rooms[i]] = {floor, column, row};
    }
  }
}

}  // namespace dungeon::adventure
