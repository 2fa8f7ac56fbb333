#include "adventure/analysis/check.hpp"

#include <doctest/doctest.h>

#include "model/adventure/analysis/sketch.hpp"

namespace dungeon::adventure {
namespace {

using Lines = std::vector<std::string>;

/// A world that starts in "Hall" and ends in "End", which is added as its last room.
World world_to_check(const std::string& rooms, const std::string& more = "") {
  const LoadedWorld loaded = load_world(R"({"startingRoom": "Hall", "endingRoom": "End", )" + more +
                                        R"("rooms": [)" + rooms + R"(, {"name": "End"}]})");
  REQUIRE(loaded.world);
  return *loaded.world;
}

Lines check_warnings(const World& world) {
  Lines lines;
  for (const Diagnostic& warning : check(world).warnings) {
    lines.push_back(warning.place + ": " + warning.message);
  }
  return lines;
}

constexpr auto open_hall =
    R"({"name": "Hall", "directions": [{"directionName": "out", "room": "End"}]})";

constexpr auto hall_with_chute = R"(
    {"name": "Hall", "items": ["key"], "directions": [{"directionName": "down", "room": "Pit"}]},
    {"name": "Pit", "directions": [
      {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": ["key"]}]})";

TEST_CASE("a sound world has no warnings") {
  const World world = world_to_check(open_hall);
  const WorldReport findings = check(world);
  CHECK(findings.warnings.empty());
  CHECK(findings.solution.verdict == Verdict::winnable);
  CHECK_FALSE(findings.stuck_search_stopped);
  CHECK_FALSE(ending_out_of_reach(world));
}

TEST_CASE("a room that cannot be reached") {
  CHECK(check_warnings(world_to_check(std::string{open_hall} + R"(, {"name": "Attic"})")) ==
        Lines{"$.rooms[1]: the room 'Attic' cannot be reached"});
}

TEST_CASE("a room beyond the ending") {
  test::Sketch sketch;
  sketch.room();
  sketch.parts.ending = sketch.room();
  sketch.passage(0, "on", 1);
  sketch.passage(1, "on", sketch.room());
  CHECK(check(sketch.world()).warnings.at(0).message ==
        "the room 'room 2' cannot be reached: the game ends in the room before it");
}

TEST_CASE("a key behind its own door") {
  const World world = world_to_check(R"(
      {"name": "Hall", "directions": [
        {"directionName": "in", "room": "Vault", "enabled": false, "validKeyNames": ["key"]}]},
      {"name": "Vault", "items": ["key"], "directions": [{"directionName": "out", "room": "End"}]})");
  const std::string out_of_reach =
      "the ending room 'End' is out of reach: every way there needs something that cannot be had";
  const std::string no_key =
      "the key 'key' cannot be had: it lies in 'Vault', which cannot be reached";
  const std::string shut = "nothing opens the exit 'in' of 'Hall': none of its keys can be had";
  CHECK(check_warnings(world) ==
        Lines{"$.rooms[1]: the room 'Vault' cannot be reached", "$.rooms[1].items[0]: " + no_key,
              "$.rooms[0].directions[0]: " + shut, "$.rooms[2]: " + out_of_reach});
  CHECK(check(world).solution.verdict == Verdict::unwinnable);
  CHECK(ending_out_of_reach(world).value().message == out_of_reach);
}

TEST_CASE("a key that is fixed in place, and one that is never brought into play") {
  const World world = world_to_check(
      R"({"name": "Hall", "items": [{"name": "bolt", "fixedInPlace": true}], "directions": [
          {"directionName": "out", "room": "End", "unlockCode": 7,
           "validKeyNames": ["bolt", "pass"]}]})",
      R"("spareItems": ["pass"],)");
  CHECK(check_warnings(world) ==
        Lines{"$.spareItems[0]: the key 'pass' cannot be had: no action that can be taken brings "
              "it into play",
              "$.rooms[0].items[0]: the key 'bolt' cannot be had: it is fixed in place"});
}

TEST_CASE("an exit that nothing opens") {
  CHECK(check_warnings(world_to_check(R"({"name": "Hall", "directions": [
            {"directionName": "out", "room": "End"},
            {"directionName": "gate", "room": "End", "enabled": false}]})")) ==
        Lines{"$.rooms[0].directions[1]: nothing opens the exit 'gate' of 'Hall': it needs a key, "
              "a code or an action that can be taken"});
}

TEST_CASE("a winning action that can never be taken") {
  const World world = world_to_check(R"({"name": "Hall"})", R"("spareItems": ["wand"],
      "customActions": [{"phrases": ["zap"],
                         "cases": [{"if": [{"held": "wand"}], "then": [{"win": true}]}]}],)");
  CHECK(check_warnings(world) ==
        Lines{"$.spareItems[0]: the item 'wand' cannot be had: no action that can be taken brings "
              "it into play",
              "$.customActions[0].cases[0]: the ending by 'zap' can never be reached",
              "$: no action that wins can ever be taken, so the world cannot be won"});
}

TEST_CASE("an ending with no way to it is left to the loader to warn of") {
  const World world = world_to_check(R"({"name": "Hall"})");
  CHECK(check_warnings(world).empty());
  CHECK(check(world).solution.verdict == Verdict::unwinnable);
}

TEST_CASE("a one-way exit that can be taken without the key") {
  CHECK(check_warnings(world_to_check(hall_with_chute)) ==
        Lines{"$.rooms[0].directions[0]: a player can get stuck for good in 'Pit': no win is left "
              "after go down"});
}

TEST_CASE("a key that could only be lost by dropping it is no warning") {
  CHECK(
      check_warnings(world_to_check(hall_with_chute, R"("player": {"items": ["key"]},)")).empty());
}

TEST_CASE("a key that can be used up") {
  CHECK(
      check_warnings(world_to_check(R"(
            {"name": "Hall", "items": [{"name": "bun", "useText": "Tasty.", "usedUp": true}],
             "directions": [{"directionName": "out", "room": "End", "enabled": false,
                             "validKeyNames": ["bun"]}]})")) ==
      Lines{"$.rooms[0]: a player can get stuck for good in 'Hall': no win is left after use bun"});
}

TEST_CASE("a mistake that can be made in any room is told once") {
  CHECK(check_warnings(world_to_check(R"(
            {"name": "Hall", "items": [{"name": "bun", "useText": "Tasty.", "usedUp": true}],
             "directions": [{"directionName": "on", "room": "Porch"}]},
            {"name": "Porch", "directions": [{"directionName": "back", "room": "Hall"},
              {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": "bun"}]})"))
            .size() == 1);
}

TEST_CASE("a player who is bound to die is not stuck") {
  CHECK(check_warnings(world_to_check(R"(
            {"name": "Hall", "directions": [{"directionName": "out", "room": "End"},
                                            {"directionName": "down", "room": "Pit"}]},
            {"name": "Pit", "items": [{"name": "flood", "fixedInPlace": true,
              "stages": ["Ankles.", "Waist.", "Head."], "fatalAtLastStage": true}]})"))
            .empty());
}

TEST_CASE("a player who need only drop something is not stuck") {
  const World world = world_to_check(
      R"({"name": "Hall", "items": ["anvil"], "directions": [{"directionName": "out", "room": "End"}]})",
      R"("customActions": [{"phrases": ["go out"],
          "cases": [{"if": [{"held": "anvil"}], "then": [{"say": "Too heavy."}]}]}],)");
  CHECK(check_warnings(world).empty());
}

TEST_CASE("the search for stuck places says when it stopped at its budget") {
  const WorldReport findings = check(test::hall_of_keys(40).world(), hint_limits, 10'000);
  CHECK(findings.solution.verdict == Verdict::winnable);
  CHECK(findings.stuck_search_stopped);
  CHECK(findings.warnings.empty());
}

TEST_CASE("stuck places and their routes are cut short, and say so") {
  test::Sketch sketch;
  RoomId last = sketch.room();
  for (int step = 0; step < 150; ++step) {
    sketch.exit(last, "down", sketch.room());
    const RoomId next = sketch.room();
    sketch.passage(last, "on", next);
    last = next;
  }
  sketch.parts.ending = last;
  const WorldReport findings = check(sketch.world());
  CHECK(findings.stuck_search_stopped);
  REQUIRE(findings.warnings.size() == analysis::StuckPlaces::most_places);
  CHECK(findings.warnings.back().message.find("after (40 more), go on, ") != std::string::npos);
  CHECK(findings.warnings.back().message.ends_with("go on, go down"));
}

TEST_CASE("a key for an exit that starts open") {
  CHECK(check_warnings(world_to_check(R"({"name": "Hall", "items": ["key"], "directions": [
            {"directionName": "out", "room": "End", "validKeyNames": ["key"]}]})")) ==
        Lines{"$.rooms[0].directions[0]: the exit 'out' of 'Hall' has a key but starts open; to "
              "lock it, set 'enabled' to false"});
}

TEST_CASE("a case after one that always holds") {
  CHECK(check_warnings(world_to_check(open_hall, R"("customActions": [{"phrases": "sing", "cases": [
            {"then": {"say": "La."}}, {"if": {"inRoom": "Hall"}, "then": {"say": "Echo."}}]}],)")) ==
        Lines{"$.customActions[0].cases[1]: this case is never taken, since the one before it has "
              "no 'if'"});
}

TEST_CASE("a case that another always beats, and one whose conditions never hold") {
  CHECK(check_warnings(world_to_check(open_hall, R"("customActions": [{"phrases": "sing", "cases": [
            {"if": {"inRoom": "Hall"}, "then": {"say": "La."}},
            {"if": [{"inRoom": "Hall"}, {"not": {"flag": "hoarse"}}], "then": {"setFlag": "hoarse"}},
            {"if": {"flag": "hoarse"}, "then": {"say": "Croak."}}]}],)")) ==
        Lines{"$.customActions[0].cases[1]: this case is never taken, since another is always "
              "taken first",
              "$.customActions[0].cases[2]: this case is never taken, since its conditions can "
              "never hold"});
}

TEST_CASE("a lost ending in a world that can still be won") {
  const World world = world_to_check(open_hall, R"("spareItems": ["lens"], "customActions": [
      {"phrases": "fit lens", "cases": [{"if": {"held": "lens"}, "then": {"win": true}}]},
      {"phrases": "row", "cases": [{"then": {"win": true}}]}],)");
  const WorldReport findings = check(world);
  CHECK(findings.solution.verdict == Verdict::winnable);
  Lines endings;
  for (const EndingReport& ending : findings.endings) {
    endings.push_back(title_of(ending) + ": " + test::spelled(ending.way.actions));
  }
  CHECK(endings ==
        Lines{"ending in 'End': go out", "ending by 'fit lens': ", "ending by 'row': row"});
  CHECK(check_warnings(world).back() ==
        "$.customActions[0].cases[0]: the ending by 'fit lens' can never be reached");
}

TEST_CASE("what is hidden, shut away or in the dark for good, and the points for it") {
  CHECK(check_warnings(world_to_check(R"(
            {"name": "Hall", "items": [
              {"name": "ring", "hidden": true, "after": {"take": {"then": {"points": 5}}}},
              {"name": "safe", "locked": true, "items": ["will"]}],
             "directions": [{"directionName": "out", "room": "End"},
                            {"directionName": "down", "room": "Cellar", "back": true},
                            {"directionName": "panel", "room": "End", "hidden": true}]},
            {"name": "Cellar", "dark": true, "items": ["jam"]})",
                                      R"("formatVersion": 2,)")) ==
        Lines{("$.rooms[0].items[0]: the item 'ring' cannot be had: no action that can be taken "
               "reveals it"),
              ("$.rooms[0].items[1].items[0]: the item 'will' cannot be had: nothing gets it from "
               "'safe'"),
              ("$.rooms[1].items[0]: the item 'jam' cannot be had: it lies in 'Cellar', which is "
               "always dark"),
              "$.rooms[0].directions[2]: nothing reveals the exit 'panel' of 'Hall'",
              "$.rooms[0].items[0].after.take.then.points: these 5 points can never be had"});
}

TEST_CASE("a case with a slot is taken if it is for any item") {
  CHECK(check_warnings(world_to_check(open_hall, R"("formatVersion": 2, "player": {"items": [
            {"name": "hat", "wearable": true}, "coin"]}, "customActions": [{"phrases": "flaunt *",
            "cases": [{"if": {"item": "*", "is": "worn"}, "then": "Smart."}]}],)"))
            .empty());
}

TEST_CASE("a trap far into a world with too many states to try is found along the win") {
  test::Sketch sketch = test::hall_of_keys(20);
  const RoomId pit = sketch.room();
  sketch.exit(*sketch.parts.ending - 2, "down", pit);
  const WorldReport findings = check(sketch.world(), hint_limits, 30'000);
  CHECK(findings.stuck_search_stopped);
  REQUIRE(findings.stuck_places.size() == 1);
  Engine game = sketch.game();
  for (const Action& action : findings.stuck_places[0].route) {
    REQUIRE(game.apply(action).accepted);
  }
  CHECK(game.room() == pit);
}

/// The key can be eaten, and the game is lost after so many turns.
World world_with_deadline(int turns) {
  return world_to_check(R"({"name": "Hall", "directions": [
      {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": "bun"}]})",
                        R"("formatVersion": 2, "player": {"items": {"name": "bun", "edible": true}},
      "timers": {"name": "t", "running": true, "onEnd": {"then": {"lose": true}}, "turns": )" +
                            std::to_string(turns) + "},");
}

TEST_CASE("a distant deadline does not hide a mistake, and running out of time is none") {
  for (const int turns : {30, 500, 1'000'000}) {
    CAPTURE(turns);
    const WorldReport findings = check(world_with_deadline(turns), {}, 100'000);
    REQUIRE(findings.warnings.size() == 1);
    CHECK(findings.warnings[0].message ==
          "a player can get stuck for good in 'Hall': no win is left after eat bun");
  }
  CHECK(check_warnings(world_with_deadline(10)).empty());
}

TEST_CASE("a case that is never tried is not blamed on its conditions") {
  const std::string never = ": this case is never taken, since ";
  CHECK(check_warnings(world_to_check(
            R"(
            {"name": "Hall", "onEnter": {"once": true, "then": "Hello."},
             "items": {"name": "anvil", "on": {"take": {"refuse": "No."}, "throw": "Clang."},
                       "after": {"drop": "Thud."}},
             "directions": [{"directionName": "out", "room": "End"}]})",
            R"("formatVersion": 2, "timers": {"name": "t", "turns": 5, "onEnd": "Ding."},)")) ==
        Lines{"$.timers.onEnd" + never + "its timer never runs out",
              "$.rooms[0].onEnter" + never + "the player never comes into 'Hall' from another room",
              "$.rooms[0].items.on.throw" + never + "the player can never do this",
              "$.rooms[0].items.after.drop" + never + "what it comes after never happens"});
}

TEST_CASE("scenery is found and not had") {
  CHECK(check_warnings(world_to_check(R"(
            {"name": "Hall", "dark": true, "items": {"name": "mural", "scenery": true},
             "directions": [{"directionName": "out", "room": "End"}]})",
                                      R"("formatVersion": 2,)")) ==
        Lines{"$.rooms[0].items: the item 'mural' cannot be found: it lies in 'Hall', which is "
              "always dark"});
}

/// Whether it is proved, with no search, that `pray` never wins.
bool is_plainly_lost(const std::string& ringing, const std::string& needs) {
  return ending_out_of_reach(
             world_to_check(
                 R"({"name": "Hall"})",
                 R"("formatVersion": 2, "counters": {"name": "n", "min": -3, "max": 3}, "on": {"ring": [)" +
                     ringing + R"(], "pray": {"then": {"win": true}, "if": [)" + needs + "]}},"))
      .has_value();
}

TEST_CASE("a counter does not pass a value at which nothing changes it") {
  const std::string stop = R"({"if": {"counter": "n", "is": 2}, "refuse": "Enough."}, )";
  const std::string add_1 = R"({"then": {"counter": "n", "add": 1}})";
  const std::string three = R"({"counter": "n", "is": 3})";
  CHECK(is_plainly_lost(stop + add_1, three));
  CHECK_FALSE(is_plainly_lost(stop + add_1, R"({"counter": "n", "is": 2})"));
  CHECK_FALSE(is_plainly_lost(stop + R"({"then": {"counter": "n", "add": 3}})", three));
  CHECK(is_plainly_lost(
      R"({"if": {"counter": "n", "atLeast": -1}, "then": {"counter": "n", "add": -1}})",
      R"({"counter": "n", "is": -3})"));
}

TEST_CASE("conditions that rule each other out never hold") {
  const std::string ringing = R"({"then": [{"setFlag": "f"}, {"counter": "n", "add": 1}]})";
  CHECK(is_plainly_lost(ringing, R"({"flag": "f"}, {"not": {"flag": "f"}})"));
  CHECK(
      is_plainly_lost(ringing, R"({"counter": "n", "atLeast": 2}, {"counter": "n", "atMost": 1})"));
  CHECK_FALSE(
      is_plainly_lost(ringing, R"({"counter": "n", "atLeast": 2}, {"counter": "n", "atMost": 2})"));
}

}  // namespace
}  // namespace dungeon::adventure
