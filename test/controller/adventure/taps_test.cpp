#include "dungeon/controller/adventure/taps.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "dungeon/controller/interpreter.hpp"

namespace dungeon {
namespace {

AdventureSession porch_with(const std::string& key, const std::string& trick) {
  return AdventureSession{load_world(R"({"formatVersion": 2, "startingRoom": "porch",
    "endingRoom": "hall", "rooms": [{"name": "hall"},
    {"name": "porch", "description": "A mat lies by the pathway.", "items": [
      "bone", "pin", {"name": "box", "open": false, "items": ["ring"]},
      {"name": "mat", "scenery": true, "on": {")" +
                                     trick + R"(": {"then": {"win": true}}}},
      {"name": "path", "scenery": true}, {"name": "note", "hidden": true}],
     "directions": [{"directionName": "down", "room": "hall", "hidden": true},
       {"directionName": "in", "room": "hall", "door": {"name": "door", "validKeyNames": [")" +
                                     key + R"("]}}]}]})")
                              .world.value()};
}

std::string line_to_tap(const AdventureSession& game, std::string_view name,
                        std::string_view label) {
  const Taps taps = taps_for(game.observe());
  const auto thing = std::ranges::find(taps.things, name, &Taps::Thing::name);
  REQUIRE(thing != taps.things.end());
  std::vector<Tap> verbs = thing->verbs;
  verbs.insert(verbs.end(), thing->rarer_verbs.begin(), thing->rarer_verbs.end());
  const auto tap = std::ranges::find(verbs, label, &Tap::label);
  REQUIRE(tap != verbs.end());
  return tap->line;
}

TEST_CASE("worlds that differ only in their solutions offer the same taps") {
  CHECK(taps_for(porch_with("bone", "lift").observe()) ==
        taps_for(porch_with("pin", "shake").observe()));
}

TEST_CASE("nothing is offered that is hidden, shut away, or scenery that the room leaves unsaid") {
  const Taps taps = taps_for(porch_with("pin", "lift").observe());
  CHECK(taps.targets == std::vector<std::string>{"in", "bone", "pin", "box", "mat"});
  CHECK(taps.exits == std::vector<Taps::Exit>{{{"in", "go in"}, true}});
}

TEST_CASE("taps alone open a box and a locked door") {
  AdventureSession game = porch_with("pin", "lift");
  Interpreter interpreter{game};
  CHECK(interpreter.answer(line_to_tap(game, "box", "Open")).ok);
  CHECK(interpreter.answer(line_to_tap(game, "ring", "Take")).ok);
  CHECK(interpreter.answer(line_to_tap(game, "pin", "Take")).ok);
  CHECK_FALSE(interpreter.answer(line_to_tap(game, "ring", "Use with…") + "in").ok);
  CHECK(interpreter.answer(line_to_tap(game, "pin", "Use with…") + "in").ok);
  interpreter.answer(taps_for(game.observe()).exits.front().go.line);
  CHECK(game.status() == Status::won);
}

TEST_CASE("taps alone bring a tool to bear") {
  for (const auto& [wording, label] : {std::pair{"attack with pin", "Attack with…"},
                                       {"cut with pin", "Cut with…"},
                                       {"fill with pin", "Fill with…"}}) {
    AdventureSession game = porch_with("bone", wording);
    Interpreter interpreter{game};
    interpreter.answer(line_to_tap(game, "pin", "Take"));
    interpreter.answer(line_to_tap(game, "mat", label) + "pin");
    CHECK(game.status() == Status::won);
  }
}

}  // namespace
}  // namespace dungeon
