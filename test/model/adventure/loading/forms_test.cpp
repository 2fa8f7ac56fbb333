#include <doctest/doctest.h>

#include "adventure/access.hpp"
#include "adventure/definition.hpp"
#include "loading.hpp"

namespace dungeon::adventure::loading {
namespace {

constexpr std::string_view clean_world = R"({
  "startingRoom": "Great Hall",
  "endingRoom": "Yard",
  "player": {"items": [{"name": "map"}]},
  "rooms": [
    {"name": "Great Hall", "description": "Café // /* ,] 🗝",
     "items": [{"name": "old key", "description": "Rusty."}],
     "directions": [
       {"directionName": "Out", "room": "Yard", "enabled": false, "validKeyNames": ["old key"]}]},
    {"name": "Yard", "description": "", "items": [],
     "directions": [
       {"directionName": "In", "room": "Great Hall", "enabled": true, "validKeyNames": []}]}
  ]
})";

constexpr std::string_view clean_outline = R"(from Great Hall to Yard <map>
Great Hall (Café // /* ,] 🗝) <old key: Rusty.>
  Out -> Yard locked <old key: Rusty.>
Yard ()
  In -> Great Hall
)";

/// The clean world means the same with each `from` written as `to`, and so does its text.
void check_same_with(std::string_view from, std::string_view to) {
  std::string bytes{clean_world};
  REQUIRE(bytes.find(from) != std::string::npos);
  for (auto at = bytes.find(from); at != std::string::npos; at = bytes.find(from, at + to.size())) {
    bytes.replace(at, from.size(), to);
  }
  CAPTURE(bytes);
  const World world = load_clean(bytes);
  CHECK(outline(world) == clean_outline);
  CHECK(outline(load_clean(world.text())) == clean_outline);
}

}  // namespace

TEST_CASE("a clean world loads, and keeps its text") {
  const World world = load_clean(clean_world);
  CHECK(outline(world) == clean_outline);
  CHECK(world.text() == clean_world);
  CHECK(Access::definition_of(world).exits[1].from == 1);
  CHECK(Access::definition_of(world).exits[1].place.path == "$.rooms[1].directions[0]");
}

TEST_CASE("optional fields may be absent or null") {
  check_same_with(R"("description": "", "items": [],)", "");
  check_same_with(R"("description": "", "items": [],)", R"("description": null, "items": null,)");
  check_same_with(R"(, "enabled": true, "validKeyNames": [])", "");
  check_same_with(R"(true, "validKeyNames": [])", R"(null, "validKeyNames": null)");
  for (const char* player : {"", R"("player": null)", R"("player": {})", R"("player": [])"}) {
    CHECK(outline(load_clean(one_room(R"("directions": null)", player))) == "from A to A\nA ()\n");
  }
}

TEST_CASE("nulls in lists and empty names of items are skipped") {
  check_same_with("[", "[null, ");
  check_same_with(R"("items": [])", R"("items": ["", " ", {"name": ""}, {"name": null}, {}])");
  check_same_with(R"("validKeyNames": [])", R"("validKeyNames": [""])");
}

TEST_CASE("true and false may be text, in any case") {
  check_same_with("false", R"("False")");
  check_same_with("true", R"("TRUE")");
}

TEST_CASE("items and keys may be names or objects, and one may stand for a list") {
  check_same_with(R"([{"name": "map"}])", R"(["map"])");
  check_same_with(R"([{"name": "map"}])", R"("map")");
  check_same_with(R"([{"name": "map"}])", R"({"name": " map "})");
  check_same_with(R"(["old key"])", R"("old key")");
  check_same_with(R"(["old key"])", R"([{"name": "old key"}, "old key"])");
  check_same_with(R"({"items": [{"name": "map"}]})", R"([{"items": ["map"]}])");
}

TEST_CASE("fields may be in any case, or have their other names") {
  check_same_with("startingRoom", "STARTINGROOM");
  check_same_with(R"("name")", R"("Name")");
  check_same_with("startingRoom", "startRoom");
  check_same_with("endingRoom", "EndRoom");
  check_same_with(R"("name": "Yard")", R"("roomName": "Yard")");
  check_same_with("directions", "leaveDirections");
  check_same_with(R"("items": [{"name": "old)", R"("item": [{"name": "old)");
  check_same_with(R"("room")", R"("nextRoomName")");
  check_same_with(R"("name": "old key", "description")",
                  R"("itemName": "old key", "itemDescription")");
}

TEST_CASE("the fields that worlds carry for other engines are ignored") {
  check_same_with("{", R"({"hidden": true, "monsters": [{}], "health": 1.5, "image": "", "intro": 0,
      "damage": 3, "status": 1, "type": 2, "imageUrl": 3, "$schema": 4, "id": 5, "hp": 6, )");
}

TEST_CASE("a reference may differ in case and spacing") {
  check_same_with(R"("startingRoom": "Great Hall")", R"("startingRoom": " great   HALL ")");
  check_same_with(R"("room": "Yard")", R"("room": "YARD")");
  check_same_with(R"(["old key"])", R"(["Old  Key "])");
}

TEST_CASE("an exact match wins, and several items may share a name") {
  CHECK(outline(load_clean(R"({"startingRoom": "a", "endingRoom": "A", "rooms": [
    {"name": "A", "items": ["Key", "key"]},
    {"name": "a", "items": ["key"],
     "directions": [{"directionName": "log in, quietly", "room": "A", "validKeyNames": "key"}]}
  ]})")) == "from a to A\nA () <Key> <key>\na () <key>\n  log in, quietly -> A <key> <key>\n");
}

TEST_CASE("items are numbered in the order of the file") {
  const World world = load_clean(R"({"spareItems": "x", "startingRoom": "A", "endingRoom": "A",
                                     "player": {"items": "x"}, "rooms": [{"name": "A", "item": "x"}]})");
  CHECK(Access::definition_of(world).namesakes == std::vector<std::vector<ItemId>>{{0, 1, 2}});
  CHECK(Access::definition_of(world).held == std::vector<ItemId>{1});
  CHECK(Access::definition_of(world).rooms[0].items == std::vector<ItemId>{2});
}

TEST_CASE("any line ends, comments and trailing commas are taken") {
  check_same_with("\n", "\r\n");
  check_same_with("\n", " // it's \"a\" [note\r");
  check_same_with("\n", "/* é * / \n { */");
  check_same_with("}", ", /* last */ }");
  check_same_with("}]", "},\n]");
  check_same_with("\n}", "\n}// the end");
}

}  // namespace dungeon::adventure::loading
