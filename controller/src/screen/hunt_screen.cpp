#include "screen/hunt_screen.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "maze/hunt/hunt_words.hpp"
#include "screen/messages.hpp"

namespace dungeon::screen {

// Walking is never needed for its own sake, so to choose a visited place is to aim from it.
void HuntScreen::go_to(Place place) {
  if (session.explored().find(place)->visited) {
    aim_at(place);
  } else {
    play(dungeon_command::Travel{place});
  }
}

void HuntScreen::aim_at(Place place) {
  const MapPlace from = *session.explored().find(place);
  if (from.visited) {
    aim(*from.exits.begin(), 1);
  } else {
    answer({std::string{messages::find_the_line}});
  }
}

void HuntScreen::take_aim(Key key) {
  const char byte = byte_of(key);
  if (const Click* click = std::get_if<Click>(&key)) {
    aim_by_click(place_under(*click).value_or(cursor));
  } else if (const std::optional<Move> way = direction_of(key)) {
    aim(*way, way == flight_.direction ? distance_ + 1 : 1);
  } else if (byte >= '1' && byte < '1' + std::ssize(flight_.stops)) {
    aim(flight_.direction, byte - '0');
  } else if (byte == enter_key || byte == 's') {
    lights.clear();
    play(AimedShot{cursor, {flight_.direction, distance_}});
  } else if (byte == escape_key || byte == 'q') {
    lower_bow();
  }
}

void HuntScreen::aim_by_click(Place clicked) {
  if (clicked == flight_.stops[static_cast<std::size_t>(distance_ - 1)].place) {
    take_aim(enter_key);
    return;
  }
  if (const auto stop = std::ranges::find(flight_.stops, clicked, &Flight::Stop::place);
      stop != flight_.stops.end()) {
    aim(flight_.direction, stop->distance);
    return;
  }
  for (const Flight& flight : session.flights_from(cursor)) {
    if (flight.path.front() == clicked) {
      aim(flight.direction, 1);
      return;
    }
  }
  lower_bow();
}

void HuntScreen::aim(Move direction, int distance) {
  const std::vector<Flight> flights = session.flights_from(cursor);
  const auto flight = std::ranges::find(flights, direction, &Flight::direction);
  if (flight == flights.end()) {
    return;
  }
  flight_ = *flight;
  distance_ = distance <= std::ssize(flight_.stops) ? distance : 1;
  const Flight::Stop& stop = flight_.stops[static_cast<std::size_t>(distance_ - 1)];
  state.awaiting = Awaiting::aim;
  lights.clear();
  lights[cursor] = Light::cursor;
  lights[stop.place] = Light::arrow_landing;
  answer({maze::aim_text(flight_, stop)});
}

void HuntScreen::follow(const DungeonHint& hint) {
  if (const HuntStep& step = *hint.hunt; step.kind == HuntStep::Kind::shoot) {
    aim(step.aim.shot.direction, step.aim.shot.distance);
  } else {
    play(dungeon_command::FollowHint{});
  }
}

PuzzleInView HuntScreen::in_view() const {
  PuzzleInView shown = PuzzleScreen::in_view();
  // A hunter acts from anywhere, so an @ would only crowd the clues.
  shown.map.player = {-1, -1};
  if (shown.result.solved) {
    shown.flights = session.arrows_flown();
  } else if (state.awaiting == Awaiting::aim) {
    shown.flights = {flight_};
  } else if (lights.empty()) {
    const SmellRange range = maze::lairs_smelt_from(cursor, session);
    light(shown.lights, range.near, Light::smelt_next_door);
    light(shown.lights, range.ring, Light::smelt_afar);
  }
  return shown;
}

}  // namespace dungeon::screen
