#include "adventure/analysis/check.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/controller/interpreter.hpp"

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
  for (const Diagnostic& warning : check_world(world).warnings) {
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
  const WorldReport findings = check_world(world);
  CHECK(findings.warnings.empty());
  CHECK(findings.solution.verdict == Verdict::winnable);
  CHECK_FALSE(findings.stuck_search_stopped);
  CHECK_FALSE(ending_out_of_reach(world));
}

TEST_CASE("a room that cannot be reached") {
  CHECK(check_warnings(world_to_check(std::string{open_hall} + R"(, {"name": "Attic"})")) ==
        Lines{"$.rooms[1]: the room 'Attic' cannot be reached"});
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
  CHECK(check_warnings(world) == Lines{"$.rooms[1]: the room 'Vault' cannot be reached",
                                       "$.rooms[1].items[0]: " + no_key,
                                       "$.rooms[0].directions[0]: " + shut,
                                       ("$.rooms[0].directions[0]: the world cannot be won, since "
                                        "the exit 'in' of 'Hall' cannot be "
                                        "unlocked when it is needed")});
  CHECK(check_world(world).solution.verdict == Verdict::unwinnable);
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
              "$.rooms[1]: the world cannot be won, since no way from the start leads to 'End'"});
  CHECK(ending_out_of_reach(world).value().message ==
        "no action that wins can ever be taken, so the world cannot be won");
}

TEST_CASE("an ending with no way to it") {
  const World world = world_to_check(R"({"name": "Hall"})");
  CHECK(check_warnings(world) ==
        Lines{"$.rooms[1]: the world cannot be won, since no way from the start leads to 'End'"});
  CHECK(check_world(world).solution.verdict == Verdict::unwinnable);
}

TEST_CASE("a one-way exit that can be taken without the key") {
  CHECK(check_warnings(world_to_check(hall_with_chute)) ==
        Lines{"$.rooms[0].directions[0]: a player can get stuck for good in 'Pit': no win is left "
              "after go down"});
}

TEST_CASE("a one-way exit is one warning, however many things can be left above it") {
  CHECK(check_warnings(world_to_check(R"(
            {"name": "Hall", "directions": [{"directionName": "down", "room": "Pit"}]},
            {"name": "Pit", "directions": [{"directionName": "on", "room": "Yard", "enabled": false, "validKeyNames": "key"}]},
            {"name": "Yard", "directions": [{"directionName": "back", "room": "Pit"},
              {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": "pass"}]})",
                                      R"("player": {"items": ["key", "pass"]},)")) ==
        Lines{"$.rooms[0].directions[0]: a player can get stuck for good in 'Pit' by leaving 'key' "
              "behind: no win is left after drop key, go down"});
}

TEST_CASE("a dead end that is marked as meant is a note") {
  for (const char* marked : {R"("room": "Pit", "deadEnd": true}]}, {"name": "Pit"})",
                             R"("room": "Pit"}]}, {"name": "Pit", "deadEnd": true})"}) {
    const WorldReport report = check_world(world_to_check(
        R"({"name": "Hall", "directions": [{"directionName": "out", "room": "End"},
                                           {"directionName": "down", )" +
        std::string{marked}));
    CHECK(report.warnings.empty());
    CHECK(report.notes.at(0).code == "dead_end");
  }
}

TEST_CASE("a chest that keeps the light or the key from the player is named") {
  const auto first_warning = [](const std::string& hall) {
    return check_warnings(world_to_check(R"({"name": "Hall", )" + hall + R"(, "directions": [
        {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": "key"}]})",
                                         R"("formatVersion": 3,)"))
        .at(0);
  };
  CHECK(first_warning(R"("items": {"name": "chest", "locked": true, "items": "key"})")
            .ends_with("it is in 'chest', which is locked, and nothing unlocks it"));
  CHECK(first_warning(R"("dark": true, "items": ["key",
            {"name": "chest", "open": false, "items": {"name": "lamp", "givesLight": true}}])")
            .ends_with("'chest', which has a light in it, cannot be opened when it is needed"));
}

TEST_CASE("a timer and a way back take the mark too") {
  for (const World& world :
       {world_to_check(R"(
            {"name": "Hall", "directions": [{"directionName": "east", "room": "Porch", "back": true}]},
            {"name": "Porch", "directions": [{"directionName": "out", "room": "End"}]})",
                       R"("formatVersion": 3, "timers": {"name": "t", "turns": 4, "running": true,
               "deadEnd": true, "onEnd": {"then": {"closeExit": {"room": "Porch", "direction": "out"}}}},)"),
        world_to_check(R"(
            {"name": "Hall", "directions": [{"directionName": "out", "room": "End"}]},
            {"name": "Pit", "onEnter": {"then": {"closeExit": {"room": "Pit", "direction": "up"}}},
             "directions": [{"directionName": "up", "room": "Hall", "back": true, "deadEnd": true}]})",
                       R"("formatVersion": 3,)")}) {
    const WorldReport report = check_world(world);
    CHECK(report.warnings.empty());
    CHECK(report.notes.at(0).code == "dead_end");
  }
}

TEST_CASE("a door that shuts for good is blamed on its timer, whatever the player does meanwhile") {
  CHECK(
      check_warnings(
          world_to_check(R"(
            {"name": "Hall", "directions": [{"directionName": "east", "room": "Porch", "back": true}]},
            {"name": "Porch", "directions": [{"directionName": "out", "room": "End"}]})",
                         R"("formatVersion": 2, "timers": {"name": "t", "turns": 4, "running": true,
               "onEnd": {"then": {"closeExit": {"room": "Porch", "direction": "out"}}}},)"))
          .size() == 1);
}

TEST_CASE("each kind of obstacle to winning is named at its place") {
  const auto cause_in = [](const std::string& rooms, const std::string& more = "") {
    return check_warnings(world_to_check(rooms, R"("formatVersion": 2,)" + more)).back();
  };
  const std::string hall = R"({"name": "Hall", "directions": [
      {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": "key"})";
  const std::string lost = ": the world cannot be won, ";
  CHECK(cause_in(hall + R"(], "items": "key", "dark": true})") ==
        "$.rooms[0]" + lost + "since 'Hall' is dark and no light is at hand");
  CHECK(cause_in(hall + R"(], "items": {"name": "key", "hidden": true}})") ==
        "$.rooms[0].items" + lost + "since 'key' cannot be revealed when it is needed");
  CHECK(
      cause_in(
          hall +
          R"(]}, {"name": "Shed", "items": "key", "directions": [{"directionName": "west", "room": "Hall"}]})") ==
      "$.rooms[1].directions[0]" + lost + "since no way from the start leads to 'Shed'");
  CHECK(cause_in(hall + R"(]}, {"name": "Isle", "items": "key", "directions": [
            {"directionName": "west", "room": "Reef", "back": true}]}, {"name": "Reef"})") ==
        "$.rooms[1]" + lost + "since no way from the start leads to 'Isle'");
  const std::string way_out =
      R"({"name": "Hall", "directions": [{"directionName": "out", "room": "End"}], )";
  CHECK(cause_in(way_out + R"("on": {"go out": {"refuse": "No."}}})") ==
        "$.rooms[0].on['go out']" + lost + "but could be if this case were never taken");
  CHECK(cause_in(way_out + R"("on": {"go out": [{"refuse": "No."}]}})",
                 R"("on": {"go out": "Not yet."},)") ==
        "$.rooms[1]: the world cannot be won: nothing gets to the end here, and no one cause was "
        "found");
}

TEST_CASE("one ending can be solved for by name") {
  const World world =
      world_to_check(open_hall, R"("formatVersion": 2, "on": {"sleep": {"then": {"end": "Dozed"}}},
      "endings": {"name": "Dozed", "win": false},)");
  CHECK(spell_walkthrough(AdventureSession{world}, solve_ending(world, "dozed").way.actions) ==
        Lines{"sleep"});
  CHECK_THROWS_WITH(solve_ending(world, "Rich"),
                    "no ending is named 'Rich'; there is 'End', 'Dozed'");
}

TEST_CASE("a key that can be used up") {
  CHECK(check_warnings(world_to_check(R"(
            {"name": "Hall", "items": [{"name": "bun", "useText": "Tasty.", "usedUp": true}],
             "directions": [{"directionName": "out", "room": "End", "enabled": false,
                             "validKeyNames": ["bun"]}]})")) ==
        Lines{"$.rooms[0].items[0]: a player can get stuck for good in 'Hall': no win is left "
              "after use bun"});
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
  const WorldReport findings = check_world(world);
  CHECK(findings.solution.verdict == Verdict::winnable);
  Lines endings;
  for (const EndingReport& ending : findings.endings) {
    const Lines way = spell_walkthrough(AdventureSession{world}, ending.way.actions);
    endings.push_back(fmt::format("{}: {}", title_of(ending), fmt::join(way, ", ")));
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
              ("$.rooms[0].items[1].items[0]: the item 'will' cannot be had: it is in 'safe', "
               "which is locked, and nothing unlocks it"),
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

/// The key can be eaten, and the game is lost after so many turns.
World world_with_deadline(int turns) {
  return world_to_check(R"({"name": "Hall", "directions": [
      {"directionName": "out", "room": "End", "enabled": false, "validKeyNames": "bun"}]})",
                        R"("formatVersion": 2, "player": {"items": {"name": "bun", "edible": true}},
      "timers": {"name": "t", "running": true, "onEnd": {"then": {"lose": true}}, "turns": )" +
                            std::to_string(turns) + "},");
}

TEST_CASE("a deadline does not hide a mistake, and running out of time is none") {
  for (const int turns : {10, 500, 1'000'000}) {
    CAPTURE(turns);
    const WorldAnalysis found = analyse(world_with_deadline(turns), {}, 100'000);
    REQUIRE(found.findings.size() == 1);
    CHECK(found.stuck_places.at(0).route == std::vector<Action>{action::Do{"eat", "bun"}});
  }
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

TEST_CASE("a long route is cut short in its warning") {
  std::string rooms = R"({"name": "Hall", "directions": [{"directionName": "on", "room": "0"}]})";
  for (int room = 0; room < 70; ++room) {
    rooms += fmt::format(
        R"(, {{"name": "{}", "directions": [{{"directionName": "on", "room": "{}"}}]}})", room,
        room + 1);
  }
  const WorldReport report =
      check_world(world_to_check(rooms + R"(, {"name": "Pit"}, {"name": "70", "directions": [
      {"directionName": "on", "room": "End"}, {"directionName": "down", "room": "Pit"}]})"));
  CHECK(report.warnings.at(0).code == "dead_end");
  CHECK(report.warnings.at(0).message.find("after (12 more), go on, ") != std::string::npos);
  CHECK(report.warnings.at(0).message.ends_with("go on, go down"));
}

TEST_CASE("what a built-in rule would put out of sight is warned of") {
  const std::string hall =
      R"({"name": "Hall", "directions": [{"directionName": "out", "room": "End"}], "items": )";
  const auto warnings_of = [&](const std::string& item) {
    return check_warnings(world_to_check(hall + item + "}", R"("formatVersion": 2,)"));
  };
  CHECK(warnings_of(R"({"name": "fig", "scenery": true, "fixedInPlace": false})") ==
        Lines{"$.rooms[0].items: the scenery 'fig' can be carried off, and is not listed where it "
              "is dropped"});
  CHECK(warnings_of(R"({"name": "cake", "edible": true, "items": "file"})") ==
        Lines{"$.rooms[0].items: whatever is in 'cake' goes out of play with it when it is eaten "
              "or used up"});
  CHECK(warnings_of(R"({"name": "cake", "edible": true, "items": "file", "on": {"eat": "Ow."}})")
            .empty());
}

TEST_CASE("a slot that no item can fill is the cause, and no missing ending") {
  const LoadedWorld loaded =
      load_world(R"({"formatVersion": 2, "startingRoom": "Hall", "rooms": [{"name": "Hall",
      "items": {"name": "bell", "on": {"rub with *": {"then": {"win": true}}}}}]})");
  REQUIRE(loaded.diagnostics.size() == 1);
  CHECK(loaded.diagnostics[0].message ==
        "no item can stand for the '*' in 'rub with *', so this never happens");
  CHECK(check_world(loaded.world.value()).solution.verdict == Verdict::unwinnable);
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
