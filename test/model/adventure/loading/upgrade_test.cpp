#include "dungeon/model/adventure/upgrade.hpp"

#include <string>

#include <doctest/doctest.h>

#include "dungeon/model/adventure/adventure.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "loading.hpp"

namespace dungeon::adventure::loading {
namespace {

std::string changes_in(std::string_view text) {
  const UpgradedWorld upgraded = upgrade_world(text);
  REQUIRE(upgraded.text);
  std::string list;
  for (const UpgradeChange& change : upgraded.changes) {
    list += change.note.code + " at " + change.note.place + '\n';
  }
  return list;
}

}  // namespace

TEST_CASE("an upgrade adds the version, and keeps comments, layout and line ends") {
  const std::string rest =
      "\r\n\t// Café\r\n\t\"startRoom\": \"A\", \"endRoom\": \"A\", \"rooms\": [{\"name\": "
      "\"A\"},],\r\n}";
  const UpgradedWorld upgraded = upgrade_world("/* { */ {" + rest);
  CHECK(upgraded.text == "/* { */ {\r\n\t\"formatVersion\": 3," + rest);
  CHECK(upgraded.changes.empty());
  CHECK(upgrade_world(*upgraded.text).text == upgraded.text);
  CHECK(upgrade_world(one_room("", R"("FormatVersion": 2.0)")).text ==
        one_room("", R"("FormatVersion": 3)"));
}

TEST_CASE("a world with errors is not upgraded") {
  const UpgradedWorld upgraded = upgrade_world(one_room(R"("items": 7)"));
  CHECK_FALSE(upgraded.text);
  CHECK(upgraded.diagnostics.at(0).place == "$.rooms[0].items");
}

TEST_CASE("what the newest format cannot say is reported at its old place") {
  for (const std::string gap : {" ", "\n"}) {
    const std::string old =
        ("{" + gap).append(R"("startRoom": "A", "endRoom": "A",)").append(gap) +
        R"("rooms": [{"name": "A", "dark": true, "description": "{x}"}], "customActions": )"
        R"([{"phrases": "what is 2 * 3 * 4", "cases": {"then": {"say": "24"}}}]})";
    const UpgradedWorld upgraded = upgrade_world(old);
    REQUIRE(upgraded.diagnostics.size() == 1);
    const Diagnostic& error = upgraded.diagnostics[0];
    CHECK(error.place == "$.customActions[0].phrases");
    CHECK(error.line == (gap == " " ? 1 : 3));
    CHECK(error.column == old.find("\"what is") - old.rfind('\n'));
    CHECK(error.message.find("keep one '*' in 'what is 2 * 3 * 4'") != std::string::npos);
  }
}

TEST_CASE("an upgrade wakes no field and no brace that did nothing") {
  const std::string old = one_room(
      R"("dark": true, "description": "{score} \u007B{", "items": {"name": "x", "hidden": "*/" /**/ ,})",
      R"("author": "Me", "customActions": [{"phrases": "hop", "cases": {"when": 1}}])");
  CHECK(changes_in(old) ==
        "author_shown at $.author\n"
        "field_commented_out at $.rooms[0].dark\n"
        "braces_doubled at $.rooms[0].description\n"
        "field_commented_out at $.rooms[0].items.hidden\n"
        "field_commented_out at $.customActions[0].cases.when\n"
        "actions_listed at $.customActions[0]\n"
        "pronouns at $.customActions[0]\n");
  const World world = load_clean(upgrade_world(old).text.value());
  CHECK(Adventure{world}.observe() == Adventure{load_world(old).world.value()}.observe());
  CHECK(world.author() == "Me");
}

TEST_CASE("an upgrade names each change in behaviour that touches the world") {
  CHECK(changes_in(one_room(R"("items": ["cup", "hat"])", R"("customActions": [
      {"phrases": ["get cup", "take the hat", "say 'hi'"], "cases": {"then": [{"moveTo": "A"}, {"say": "Oh."}]}},
      {"phrases": "rub *", "cases": {"then": {"moveTo": "A"}}}])")) ==
        "articles at $.rooms[0].items[0]\n"
        "actions_listed at $.customActions[0]\n"
        "pronouns at $.customActions[0]\n"
        "quotes_ignored at $.customActions[0]\n"
        "room_shown_on_entering at $.customActions[0].cases\n"
        "phrase_answers_verb at $.customActions[0]\n"
        "phrase_has_slot at $.customActions[1]\n");
  CHECK(changes_in(
            one_room(R"("items": [{"name": "sky", "scenery": true}, {"name": "bag", "items": []},
      {"name": "moss", "scenery": true, "fixedInPlace": false}, {"name": "pie", "edible": true, "items": []},
      {"name": "box", "items": [], "on": {"burn": {"then": {"remove": "box"}}}}])",
                     R"("formatVersion": 2)")) ==
        "scenery_listed at $.rooms[0].items[2]\n"
        "contents_spill at $.rooms[0].items[3]\n"
        "contents_spill at $.rooms[0].items[4]\n");
}

TEST_CASE("every bundled world starts the same once it is upgraded") {
  for (const BundledWorld& bundled : bundled_worlds()) {
    const World upgraded = load_clean(upgrade_world(bundled.text).text.value());
    CHECK(Adventure{upgraded}.observe() == Adventure{load_clean(bundled.text)}.observe());
  }
}

}  // namespace dungeon::adventure::loading
