#include "hunt_json.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "dungeon/view/json.hpp"

namespace dungeon::web {
namespace {

Json flight_json(const Flight& flight) {
  Json stops = Json::array();
  for (const Flight::Stop& stop : flight.stops) {
    stops.push_back({{"place", stop.place},
                     {"distance", stop.distance},
                     {"step", stop.step},
                     {"side", maze::name_of(stop.side)},
                     {"guarded", stop.is_guarded}});
  }
  return {{"from", flight.from},
          {"direction", maze::name_of(flight.direction)},
          {"path", flight.path},
          {"stops", std::move(stops)}};
}

}  // namespace

Json hunt_json(const DungeonSession& session) {
  if (!session.is_hunt()) {
    return {};
  }
  Json hunt{{"flights", Json::array()}, {"smells", Json::array()}, {"flown", Json::array()}};
  for (const MapPlace& known : session.explored().places) {
    if (!known.visited) {
      continue;
    }
    const SmellRange range = session.smell_range(known.place);
    hunt["smells"].push_back({{"place", known.place}, {"near", range.near}, {"ring", range.ring}});
    if (session.status() == Status::playing) {
      for (const Flight& flight : session.flights_from(known.place)) {
        hunt["flights"].push_back(flight_json(flight));
      }
    }
  }
  for (const Flight& flight : session.arrows_flown()) {
    hunt["flown"].push_back(flight_json(flight));
  }
  return hunt;
}

Json flight_json(const AimedShot& aim, const DungeonSession& session) {
  const std::vector<Flight> flights = session.flights_from(aim.from);
  Flight flight = *std::ranges::find(flights, aim.shot.direction, &Flight::direction);
  flight.stops.resize(static_cast<std::size_t>(aim.shot.distance));
  flight.path.resize(static_cast<std::size_t>(flight.stops.back().step) + 1);
  return flight_json(flight);
}

}  // namespace dungeon::web
