#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/access.hpp"
#include "adventure/loading/diagnostic_log.hpp"
#include "adventure/loading/fields.hpp"
#include "loading.hpp"

namespace dungeon::adventure::loading {
namespace {

std::string with_direction(std::string_view fields) {
  return one_room(
      fmt::format(R"("items": "key", "directions": [{{"directionName": "up", {}}}])", fields));
}

}  // namespace

TEST_CASE("an exit to nowhere is a warning, and stays an exit") {
  const LoadedWorld loaded = load_world(with_direction(R"("room": "B")"));
  CHECK(listed(loaded) ==
        "warning at $.rooms[0].directions[0].room: the exit 'up' leads to 'B', but there is no "
        "such room; did you mean 'A'?");
  CHECK(outline(loaded.world.value()) == "from A to A\nA () <key>\n  up -> nowhere\n");
  for (const char* room : {"", R"("room": null)", R"("room": " ")"}) {
    CHECK(diagnostics_of(with_direction(room)) ==
          "warning at $.rooms[0].directions[0].room: the exit 'up' leads to no room, so it cannot "
          "be taken");
  }
}

TEST_CASE("a key that exists nowhere is a warning") {
  CHECK(diagnostics_of(with_direction(R"("room": "A", "validKeyNames": ["key", "crowbar"])")) ==
        "warning at $.rooms[0].directions[0].validKeyNames[1]: the key 'crowbar' exists nowhere "
        "in the world; the nearest name is 'key'");
}

TEST_CASE("parts with no name, and those that repeat one, are skipped with a warning") {
  const LoadedWorld loaded = load_world(R"({"startingRoom": "A", "endingRoom": "A", "rooms": [
    {"description": "lost"},
    {"name": "A", "description": "first", "items": [{"label": "x"}], "directions": [
      {"directionName": "", "room": "A"},
      {"directionName": "up", "room": "A"},
      {"directionName": "UP", "room": "A", "enabled": false}]},
    {"name": "A", "description": "second", "items": ["ghost"]}]})");
  CHECK(listed(loaded) ==
        "warning at $.rooms[0].name: this room has no name, so it is skipped\n"
        "warning at $.rooms[1].items[0].name: this item has no name, so it is skipped\n"
        "warning at $.rooms[1].directions[0].directionName: this direction has no name, so it is "
        "skipped\n"
        "warning at $.rooms[1].directions[2].directionName: there is already a direction 'UP' at "
        "$.rooms[1].directions[1], so this one is skipped\n"
        "warning at $.rooms[2].name: there is already a room 'A' at $.rooms[1], so this one is "
        "skipped");
  CHECK(outline(loaded.world.value()) == "from A to A\nA (first)\n  up -> A\n");
}

TEST_CASE("an ending is out of reach unless an exit or an action might lead there") {
  const auto diagnostics = [](std::string_view lock, std::string_view effect) {
    return diagnostics_of(fmt::format(
        R"({{"startingRoom": "A", "endingRoom": "B", "rooms": [{{"name": "B"}},
            {{"name": "A", "items": "key",
              "directions": [{{"directionName": "up", "room": "B", "enabled": false, {}}}]}}],
            "customActions": [{{"phrases": "hop", "cases": {{"then": [{}]}}}}]}})",
        lock, effect));
  };
  CHECK(diagnostics("", "") ==
        "warning at $.endingRoom: the ending room 'B' cannot be reached from 'A'");
  CHECK(diagnostics(R"("validKeyNames": "key")", "") == "");
  CHECK(diagnostics(R"("unlockCode": 1)", "") == "");
  CHECK(diagnostics("", R"({"moveTo": "B"})") == "");
  CHECK(diagnostics("", R"({"openExit": {"room": "A", "direction": "up"}})") == "");
}

TEST_CASE("a misspelt field is a warning") {
  CHECK(diagnostics_of(with_direction(R"("room": "A", "enabeld": false, "valid_key_names": [])")) ==
        "warning at $.rooms[0].directions[0].enabeld: the unknown field 'enabeld' is ignored; did "
        "you mean 'enabled'?\n"
        "warning at $.rooms[0].directions[0].valid_key_names: the unknown field 'valid_key_names' "
        "is ignored; did you mean 'validKeyNames'?");
}

TEST_CASE("of a field given twice, the later counts unless only the earlier is spelt properly") {
  const LoadedWorld twice = load_world(one_room("", R"("title": "x", "title": "y")"));
  CHECK(listed(twice) ==
        "warning at $.title: 'title' is given more than once; the earlier value is ignored");
  CHECK(twice.world.value().title() == "y");

  const LoadedWorld respelt = load_world(one_room("", R"("title": "x", "Title": "y")"));
  CHECK(listed(respelt) == "warning at $.Title: 'title' is given too, so this is ignored");
  CHECK(respelt.world.value().title() == "x");

  CHECK(load_clean(one_room("", R"("title": null, "Title": "y", "title": null)")).title() == "y");
}

TEST_CASE("a world needs rooms, a start and an ending") {
  CHECK(diagnostics_of("{}") ==
        "error at $.rooms: the world has no rooms; it needs at least one, with a name\n"
        "error at $.startingRoom: this is missing; give the name of a room\n"
        "error at $.endingRoom: this is missing; give the name of a room, or give an action a "
        "'win' effect");
  CHECK(diagnostics_of(
            R"({"startRoom": "GreatHall", "endingRoom": "", "rooms": [{"name": "Great Hall"}]})") ==
        "error at $.startRoom: there is no room 'GreatHall'; did you mean 'Great Hall'?\n"
        "error at $.endingRoom: this is empty; give the name of a room");
}

TEST_CASE("every value of the wrong type is an error, in the order of the file") {
  CHECK(diagnostics_of("[{}]") ==
        "error at $: expected an object with 'startingRoom', 'endingRoom' and 'rooms', but found "
        "a list");
  CHECK(diagnostics_of(R"({"startingRoom": 1, "endingRoom": "A", "rooms": ["B",
      {"name": "A", "directions": [{"directionName": "up", "room": [], "enabled": "yes"}, 0],
       "items": [true]},
      {"name": "C", "directions": {"up": "A"}}], "player": [{}, {}]})") ==
        "error at $.startingRoom: expected text in double quotes, but found the number 1\n"
        "error at $.rooms[0]: expected an object in { }, but found the text 'B'\n"
        "error at $.rooms[1].directions[0].room: expected text in double quotes, but found a list\n"
        "error at $.rooms[1].directions[0].enabled: expected true or false, but found the text "
        "'yes'\n"
        "error at $.rooms[1].directions[1]: expected an object in { }, but found the number 0\n"
        "error at $.rooms[1].items[0]: expected an item: its name in double quotes, or an object, "
        "but found true\n"
        "error at $.rooms[2].directions: expected a list in [ ], but found an object\n"
        "error at $.player[1]: a world has only one player");
}

TEST_CASE("an author's words are cut short, and their control characters spelt out") {
  CHECK(cite("a\x1B[2J\n\u009B") == R"('a\u001B[2J\u000A\u009B')");
  CHECK(cite(std::string(1000, 'x')) == "'" + std::string(60, 'x') + "...'");
}

TEST_CASE("every broken exit of a large world is reported, but not all with a nearest name") {
  constexpr std::size_t rooms = 20'000;
  std::string bytes = R"({"startingRoom": "room 0", "endingRoom": "room 1x", "rooms": [)";
  for (std::size_t room = 0; room < rooms; ++room) {
    bytes += fmt::format(
        R"({{"name": "room {0}", "directions": [{{"directionName": "on", "room": "rom {0}"}}]}},)",
        room);
  }
  const std::vector<Diagnostic> diagnostics = load_world(bytes + "]}").diagnostics;
  REQUIRE(diagnostics.size() == rooms + 1);
  CHECK(diagnostics[0].message.ends_with("did you mean 'room 1'?"));
  CHECK(diagnostics[1].message.ends_with("did you mean 'room 0'?"));
  CHECK(diagnostics.back().message.ends_with("there is no such room"));
}

TEST_CASE("entries are counted in every list that is read, and in version 1 in no other") {
  std::string json = R"({"rooms": [null, {"item": ["a", {"stages": [1, 2]}], "rooms": [1]}],
      "monsters": [1, 2], "customActions": [{"cases": {"if": [{}], "then": [{}, {}]}}]})";
  SourceMap map;
  const Document document{json, map};
  CHECK(count_entries(document, 1) == 9);
  CHECK(count_entries(document, 2) == 12);
}

TEST_CASE("a diagnostic has the line and column of its path, counted in the text as written") {
  const std::string padding(2000, ' ');
  const LoadedWorld loaded = load_world(
      "{\"startingRoom\": \"A\", \"endingRoom\": \"A\", \"rooms\": [{\"name\": \"A\"},\r\n"
      "/* é🗝 */ {},\n" +
      padding + "{\"é\": [1, {}], \"name\": \"A\"}]}");
  REQUIRE(loaded.diagnostics.size() == 2);
  CHECK(loaded.diagnostics[0].place == "$.rooms[1].name");
  CHECK(loaded.diagnostics[0].line == 2);
  CHECK(loaded.diagnostics[0].column == 10);
  CHECK(loaded.diagnostics[1].line == 3);
  CHECK(loaded.diagnostics[1].column == 2024);

  const Definition& world = Access::definition_of(loaded.world.value());
  CHECK(world.warning_at(world.rooms[0].place, "").column == 52);
  CHECK(load_world("[\n  x").diagnostics.at(0).column == 3);
}

TEST_CASE("warnings past the limit are counted, and crowd out no error") {
  DiagnosticLog report;
  for (std::size_t count = 0; count <= DiagnosticLog::most_listed; ++count) {
    report.add({"", 1}, Severity::warning, "");
  }
  report.add({"", 0}, Severity::error, "the error");
  const std::vector<Diagnostic> diagnostics = std::move(report).finish({}, "[]");
  REQUIRE(diagnostics.size() == DiagnosticLog::most_listed + 2);
  CHECK(diagnostics.front().message == "the error");
  CHECK(diagnostics.back().message == "only 250000 of the 250001 warnings are listed");
}

TEST_CASE("a likely guess at a field's name is pointed to the right one") {
  CHECK(diagnostics_of(one_room(R"("exits": [])")) ==
        "warning at $.rooms[0].exits: the unknown field 'exits' is ignored; did you mean "
        "'directions'?");
}

TEST_CASE("a synonym cannot take away saving") {
  CHECK(
      diagnostics_of(one_room("", R"("commandSynonyms": {"save": "rescue"})")) ==
      "warning at $.commandSynonyms.save: 'save' cannot be redefined, so this synonym is skipped");
}

TEST_CASE("an effect with a blank flag or exit is an error at that value") {
  const auto place_of_fault = [](const std::string& effect) {
    const LoadedWorld loaded = load_world(one_room(
        "", R"("customActions": [{"phrases": "x", "cases": [{"then": [)" + effect + "]}]}]"));
    CHECK_FALSE(loaded.world);
    return loaded.diagnostics.at(0).place;
  };
  CHECK(place_of_fault(R"({"setFlag": " "})").ends_with("then[0].setFlag"));
  CHECK(place_of_fault(R"({"openExit": {"room": "A"}})").ends_with("openExit.direction"));
}

}  // namespace dungeon::adventure::loading
