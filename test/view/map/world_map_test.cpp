#include "map/adventure/world_map.hpp"

#include <doctest/doctest.h>

#include "adventure/access.hpp"
#include "adventure/game.hpp"
#include "dungeon/view/maps.hpp"
#include "support/files.hpp"

namespace dungeon::adventure {
namespace {

World tower() {
  return load_world(R"({"title": "Tower", "startingRoom": "yard", "endingRoom": "roof", "rooms": [
    {"name": "yard", "items": ["key", "rope"], "directions": [
      {"directionName": "in", "room": "stair", "enabled": false, "validKeyNames": ["key", "rope"]},
      {"directionName": "well", "room": "vault", "unlockCode": "77"},
      {"directionName": "road", "room": "town"}]},
    {"name": "stair", "directions": [{"directionName": "out", "room": "yard"},
                                     {"directionName": "up", "room": "roof", "enabled": false}]},
    {"name": "vault"}, {"name": "roof"}],
    "customActions": [
      {"phrases": ["climb"], "cases": [{"if": [{"inRoom": "vault"}], "then": [{"moveTo": "yard"}]}]},
      {"phrases": ["knock"],
       "cases": [{"then": [{"openExit": {"room": "stair", "direction": "up"}}]}]},
      {"phrases": ["fly"], "cases": [{"if": [{"held": "rope"}], "then": [{"win": true}]}]}]})")
      .world.value();
}

TEST_CASE("the whole map of a world, as text and for Graphviz") {
  std::string text;
  const TextSink sink = [&](std::string_view piece) {
    text += piece;
    return true;
  };
  write_text_map(Access::definition_of(tower()), Charset::unicode, sink);
  test::check_against_file(std::exchange(text, ""), "test/view/map/world.txt");
  write_dot_map(Access::definition_of(tower()), sink);
  test::check_against_file(text, "test/view/map/world.dot");
}

TEST_CASE("the whole map shows doors, what is hidden or inside, and what actions bring") {
  const World world = load_world(R"({"formatVersion": 2, "startingRoom": "hall",
    "spareItems": ["gold", "map"], "customActions": [
      {"phrases": ["wish"], "cases": [{"then": [{"place": "gold"}]}]}],
    "rooms": [
      {"name": "hall", "items": [
         {"name": "chest", "unlockCode": "12", "items": ["coin"]},
         {"name": "key", "hidden": true},
         {"name": "rug", "scenery": true, "on": {"lift": {"then": [{"reveal": "key"},
           {"revealExit": {"room": "hall", "direction": "down"}}]}}},
         {"name": "Ann", "kind": "character", "items": ["pipe"],
          "accepts": {"coin": {"then": {"give": "map"}}}}],
       "directions": [
         {"directionName": "down", "room": "crypt", "hidden": true},
         {"directionName": "north", "room": "yard", "back": true,
          "door": {"name": "oak door", "validKeyNames": ["key"]}}]},
      {"name": "crypt", "dark": true},
      {"name": "yard", "onEnter": {"then": {"win": true}}}]})")
                          .world.value();
  std::string text;
  write_text_map(Access::definition_of(world), Charset::ascii, [&](std::string_view piece) {
    text += piece;
    return true;
  });
  CHECK(text == R"map(hall (start)
  |  items: chest (locked: code 12; holds coin), key (hidden: "lift rug"), rug, Ann (character; has pipe)
  |  brought by actions: map ("give coin to Ann")
  |- down -> crypt (hidden: "lift rug")
  `- north -> yard (oak door; locked: key)

crypt (dark)

yard
  |- south -> hall (oak door; locked: key)
  `- on entering -> (a win)

(not tied to a room)
     brought by actions: gold ("wish")
)map");
}

TEST_CASE("an action that needs a fixed item is mapped in that item's room") {
  const World world = load_world(R"({"startingRoom": "pier", "rooms": [
    {"name": "pier", "items": [{"name": "boat", "fixedInPlace": true}, "shell"]}],
    "customActions": [
      {"phrases": "row", "cases": {"if": {"here": "boat"}, "then": {"win": true}}},
      {"phrases": "swim", "cases": {"if": {"not": {"here": "boat"}}, "then": {"win": true}}},
      {"phrases": "hum", "cases": {"if": {"here": "shell"}, "then": {"win": true}}}]})")
                          .world.value();
  std::string text;
  write_text_map(Access::definition_of(world), Charset::ascii, [&](std::string_view piece) {
    text += piece;
    return true;
  });
  CHECK(text == R"map(pier (start)
  |  items: boat, shell
  `- "row" -> (a win)

(not tied to a room)
  |- "swim" -> (a win)
  `- "hum" -> (a win)
)map");
}

TEST_CASE("the explored map of a world names only the rooms visited, and no key or code") {
  Game game{tower()};
  for (const Action& step : std::initializer_list<Action>{
           action::Take{"key"}, action::Unlock{"key", "in"}, action::Go{"in"}}) {
    REQUIRE(game.apply(step).accepted);
  }
  CHECK(explored_map_text(game.knowledge(), Charset::ascii) ==
        "yard (start)\n"
        "  |- in -> stair\n"
        "  |- well -> ? (locked)\n"
        "  `- road -> ?\n"
        "stair (you are here)\n"
        "  |- out -> ?\n"
        "  `- up -> ? (locked)\n");
}

}  // namespace
}  // namespace dungeon::adventure
