#include <algorithm>

#include "maze/hunt/hunt_words.hpp"
#include "screen/puzzle_screen.hpp"

namespace dungeon::screen {
namespace {

/// A puzzle's screen on which a shot starts from any visited place, and ends at a chosen stop.
class HuntScreen final : public PuzzleScreen {
 public:
  using PuzzleScreen::PuzzleScreen;

 private:
  // Where a hunter stands is of no account, so the cursor stays put.
  Place resting_place() const override { return state.cursor; }

  // Walking is never needed for its own sake, so to choose a visited place is to aim from it.
  void go_to(Place place) override {
    if (session.explored().find(place)->visited) {
      aim_at(place);
    } else {
      play(dungeon_command::Travel{place});
    }
  }

  void aim_at(Place place) override {
    const MapPlace from = *session.explored().find(place);
    if (from.visited) {
      aim(*from.exits.begin(), 1);
    } else {
      answer({std::string{messages::find_the_line}});
    }
  }

  void take_aim(Key key) override {
    const char byte = byte_of(key);
    if (const Click* click = std::get_if<Click>(&key)) {
      aim_by_click(pointed_by(*click).place.value_or(state.cursor));
    } else if (const std::optional<Move> way = direction_of(key)) {
      aim(*way, way == flight_.direction ? state.aim.distance + 1 : 1);
    } else if (byte >= '1' && byte < '1' + std::ssize(flight_.stops)) {
      aim(flight_.direction, byte - '0');
    } else if (byte == enter_key || byte == 's') {
      lights.clear();
      play(AimedShot{state.cursor, state.aim});
    } else if (byte == escape_key || byte == 'q') {
      lower_bow();
    }
  }

  /// A click picks a stop of the flight, or else the way out that leads there.
  void aim_by_click(Place clicked) {
    const auto stop = std::ranges::find(flight_.stops, clicked, &Flight::Stop::place);
    const std::vector<Flight> flights = session.flights_from(state.cursor);
    const auto other =
        std::ranges::find(flights, clicked, [](const Flight& each) { return each.path.front(); });
    if (clicked == landing().place) {
      take_aim(enter_key);
    } else if (stop != flight_.stops.end()) {
      aim(flight_.direction, stop->distance);
    } else if (other != flights.end()) {
      aim(other->direction, 1);
    } else {
      lower_bow();
    }
  }

  /// Past the last stop, the first comes round again.
  void aim(Move direction, int distance) {
    const std::vector<Flight> flights = session.flights_from(state.cursor);
    const auto flight = std::ranges::find(flights, direction, &Flight::direction);
    if (flight == flights.end()) {
      return;
    }
    flight_ = *flight;
    state.aim = {direction, distance <= std::ssize(flight_.stops) ? distance : 1};
    state.awaiting = Awaiting::aim;
    lights = {{state.cursor, light::cursor}, {landing().place, light::arrow_landing}};
    answer({maze::aim_text(flight_, landing())});
  }

  void follow(const DungeonHint& hint) override {
    if (const HuntStep& step = *hint.hunt; step.kind == HuntStep::Kind::shoot) {
      aim(step.aim.shot.direction, step.aim.shot.distance);
    } else {
      play(dungeon_command::FollowHint{});
    }
  }

  GameInView in_view() const override {
    GameInView shown = PuzzleScreen::in_view();
    // A hunter acts from anywhere, so an @ would only crowd the clues.
    shown.map.player = {-1, -1};
    if (session.status() == Status::won) {
      shown.flights = session.arrows_flown();
    } else if (state.awaiting == Awaiting::aim) {
      shown.flights = {flight_};
    } else if (lights.empty()) {
      const SmellRange range = maze::lairs_smelt_from(state.cursor, session);
      light_up(shown.lights, range.near, light::smelt_next_door);
      light_up(shown.lights, range.ring, light::smelt_afar);
    }
    return shown;
  }

  const Flight::Stop& landing() const {
    return flight_.stops[static_cast<std::size_t>(state.aim.distance - 1)];
  }

  Flight flight_;
};

}  // namespace

std::unique_ptr<ScreenController> hunt_screen(DungeonSession& session, Storage& storage,
                                              Charset charset) {
  return std::make_unique<HuntScreen>(session, storage, ScreenState{ScreenKind::hunt, charset});
}

}  // namespace dungeon::screen
