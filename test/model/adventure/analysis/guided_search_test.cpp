#include <string>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/analysis/solver.hpp"
#include "adventure/engine.hpp"

// Puzzles that the relaxed plan gets wrong at first, among too many switches to try every state.
namespace dungeon::adventure {
namespace {

constexpr int idle_switches = 24;

/// The win needs all the switches on, and the player in "End".
Engine game_among_switches(const std::string& rooms, const std::string& more = "") {
  std::string switches = R"("pebble")";
  std::string all_on = R"({"inRoom": "End"})";
  for (int number = 0; number < idle_switches; ++number) {
    switches += fmt::format(R"(, {{"name": "s{}", "switchedOn": false}})", number);
    all_on += fmt::format(R"(, {{"item": "s{}", "is": "on"}})", number);
  }
  const LoadedWorld loaded = load_world(fmt::format(
      R"({{"formatVersion": 2, "startingRoom": "Hall", "player": {{"items": [{}]}}, {}
          "on": {{"pray": {{"if": [{}], "then": {{"win": true}}}}}}, "rooms": [{}]}})",
      switches, more, all_on, rooms));
  REQUIRE_MESSAGE(loaded.world, loaded.diagnostics.back().message);
  return Engine{*loaded.world};
}

/// Leaving aside the switches and the prayer. Following hints must do no worse.
std::size_t actions_for_puzzle(Engine game) {
  constexpr SolverLimits limits{.for_shortest_win = 0, .for_any_win = 200'000};
  AdventureSolution win = solve(game, limits);
  REQUIRE(win.verdict == Verdict::winnable);
  const std::size_t length = win.actions.size();
  for (std::size_t left = length; game.status() == Status::playing; --left) {
    REQUIRE(win.actions.size() <= left);
    REQUIRE(game.apply(win.actions.at(0)).accepted);
    win = solve(game, limits, win.actions);
  }
  return length - idle_switches - 1;
}

TEST_CASE("a mask is fetched and worn before the room that kills") {
  CHECK(actions_for_puzzle(game_among_switches(R"(
      {"name": "Hall", "directions": [{"directionName": "north", "room": "End"},
                                      {"directionName": "south", "room": "Shed", "back": true}]},
      {"name": "Shed", "items": [{"name": "mask", "wearable": true}]},
      {"name": "End", "onEnter": {"if": {"not": {"item": "mask", "is": "worn"}},
                                  "then": {"lose": true}}})")) == 5);
}

TEST_CASE("a lamp is carried to the dark room, and the chute there is taken last") {
  CHECK(actions_for_puzzle(game_among_switches(R"(
      {"name": "Hall", "directions": [{"directionName": "down", "room": "Pit"},
                                      {"directionName": "south", "room": "Shed", "back": true}]},
      {"name": "Shed", "items": [{"name": "lamp", "givesLight": true, "switchedOn": false}]},
      {"name": "Pit", "dark": true, "items": ["key"], "directions": [
        {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": "key"}]},
      {"name": "End"})")) == 8);
}

TEST_CASE("a crank is turned thirty times, and then the tide is waited for") {
  CHECK(actions_for_puzzle(game_among_switches(R"(
      {"name": "Hall", "directions": [{"directionName": "out", "room": "End", "enabled": false}],
       "items": [{"name": "crank", "scenery": true, "on": {"turn": [
         {"if": {"counter": "turns", "is": 29}, "once": true, "then": {"startTimer": "tide"}},
         {"then": {"counter": "turns", "add": 1}}]}}]},
      {"name": "End"})",
                                               R"("counters": [{"name": "turns", "max": 1000000}],
      "timers": [{"name": "tide", "turns": 40,
                  "onEnd": {"then": {"openExit": {"room": "Hall", "direction": "out"}}}}],)")) <=
        30 + 40 + 1);
}

TEST_CASE("the only coin is kept from the beggar who offers a quick way to half the goal") {
  CHECK(actions_for_puzzle(game_among_switches(R"(
      {"name": "Hall", "directions": [
         {"directionName": "gate", "room": "Quay", "back": "gate", "enabled": false},
         {"directionName": "south", "room": "Lane", "back": true}],
       "items": ["coin", {"name": "beggar", "kind": "character", "accepts": {
         "coin": {"then": {"openExit": {"room": "Hall", "direction": "gate"}}}}}]},
      {"name": "Lane", "directions": [{"directionName": "south", "room": "Yard", "back": true}]},
      {"name": "Yard", "directions": [{"directionName": "east", "room": "Quay", "back": true}]},
      {"name": "Quay", "items": [{"name": "ferryman", "kind": "character",
                                  "accepts": {"coin": {"then": {"moveTo": "End"}}}}]},
      {"name": "End"})")) == 5);
}

TEST_CASE("five stones go in a sack, since hands hold two things and time is short") {
  std::string stones;
  std::string weighing;
  std::string all_here;
  for (const char* stone : {"flint", "jet", "chalk", "slate", "opal"}) {
    stones += fmt::format(R"("{}",)", stone);
    weighing += fmt::format(
        R"({{"if": {{"held": "{}"}}, "then": {{"counter": "load", "add": 1}}}},)", stone);
    all_here += fmt::format(R"({{"atHand": "{}"}},)", stone);
  }
  std::string rooms;
  for (int room = 0; room < 5; ++room) {
    rooms += fmt::format(R"({{"name": "R{}", "items": [{}], "directions": [
        {{"directionName": "east", "room": "R{}", "back": true}}]}},)",
                         room, room == 0 ? stones + R"({"name": "sack", "kind": "container"})" : "",
                         room + 1);
  }
  const LoadedWorld loaded = load_world(fmt::format(
      R"({{"formatVersion": 2, "startingRoom": "R0", "counters": {{"name": "load", "max": 9}},
      "timers": {{"name": "t", "turns": 26, "running": true, "onEnd": {{"then": {{"lose": true}}}}}},
      "eachTurn": [{{"then": {{"counter": "load", "set": 0}}}}, {}
                   {{"if": {{"held": "sack"}}, "then": {{"counter": "load", "add": 1}}}}],
      "on": {{"take *": {{"if": {{"counter": "load", "atLeast": 2}}, "refuse": "Full."}}}},
      "rooms": [{} {{"name": "R5", "on": {{"pray": {{"if": [{}], "then": {{"win": true}}}}}}}}]}})",
      weighing, rooms, all_here));
  CHECK(solve(Engine{loaded.world.value()}, {0, 200'000}).verdict == Verdict::winnable);
}

TEST_CASE("a walking guard is caught up with, and a score is made up") {
  CHECK(actions_for_puzzle(game_among_switches(R"(
      {"name": "Hall", "directions": [{"directionName": "south", "room": "Lane", "back": true}],
       "on": {"sing": {"then": {"points": 2}}}},
      {"name": "Lane", "directions": [{"directionName": "south", "room": "Yard", "back": true}],
       "on": {"jump": {"then": {"points": 1}}}},
      {"name": "Yard", "on": {"shout": {"then": {"points": 4}}}, "items": [
        {"name": "guard", "kind": "character", "route": ["Yard", "Yard", "Lane", "Hall", "Lane"],
         "topics": {"way": {"if": {"counter": "score", "atLeast": 7},
                            "then": {"moveTo": "End"}}}}]},
      {"name": "End"})")) <= 12);
}

}  // namespace
}  // namespace dungeon::adventure
