// What items and exits can be in format version 2.

#include <doctest/doctest.h>

#include "story.hpp"

namespace dungeon::adventure {
namespace {

TEST_CASE("a container hides what it holds until it is open, and is carried with it") {
  Story story{R"("items": [{"name": "box", "open": false, "items": ["coin"]}, "pin"])"};
  CHECK(story("take/coin") == "! There is no coin here.");
  CHECK(story("take/pin") == "You take the pin.");
  CHECK(story("put in/pin/box") == "! The box is closed.");
  CHECK(story("open/box") == "You open the box. In the box you see a coin.");
  CHECK(story("open/box") == "! The box is already open.");
  CHECK(story("put in/pin/box") == "You put the pin in the box.");
  CHECK(story("take/box") == "You take the box.");
  CHECK(story.inventory() == "You are carrying a box. In the box you see a coin and a pin.");
  CHECK(story("take from/coin/box") == "You take the coin.");
  CHECK(story("take from/coin/box") == "! The coin is not there.");
  CHECK(story("close/box") == "You close the box.");
  CHECK(story.inventory() == "You are carrying a box and a coin.");
}

TEST_CASE("a supporter shows what is on it, and nothing goes inside itself") {
  Story story{
      R"("items": [{"name": "tray", "kind": "supporter"}, {"name": "bag", "kind": "container"}])"};
  CHECK(story("put on/bag/tray") == "! You are not carrying any bag.");
  CHECK(story("take/tray") == "You take the tray.");
  CHECK(story("take/bag") == "You take the bag.");
  CHECK(story("put on/bag/tray") == "You put the bag on the tray.");
  CHECK(story("put in/tray/bag") == "! Nothing can end up inside itself.");
  CHECK(story.inventory() == "You are carrying a tray. On the tray you see a bag.");
}

TEST_CASE("a lock works only with its key") {
  Story story{
      R"("items": [{"name": "safe", "validKeyNames": "key", "lockedText": "Firmly."}, "key", "pin"])"};
  CHECK(story("open/safe") == "! The safe is locked. Firmly.");
  CHECK(story("take/pin") == "You take the pin.");
  CHECK(story("unlock/safe/pin") == "! It will take the right key to work the lock of the safe.");
  CHECK(story("take/key") == "You take the key.");
  CHECK(story("unlock/safe/pin") == "! It will take the right key to work the lock of the safe.");
  CHECK(story("open/safe") == "You unlock the safe with the key. You open the safe.");
  CHECK(story("lock/safe") == "You lock the safe with the key.");
  CHECK(story.session().observe().items.at(0).open == false);
  CHECK(story("lock/safe/key") == "! The safe is already locked.");
  CHECK(story("use/key/safe") == "You unlock the safe with the key.");
  CHECK(story("unlock/safe") == "! The safe is not locked.");
}

TEST_CASE("a code opens an item that is at hand, and is never listed") {
  Story story{R"("items": {"name": "safe", "fixedInPlace": true, "unlockCode": "0451"})"};
  CHECK(story.actions() == "go north, wait");
  CHECK(story("code/451") == "! That is not the right code.");
  story("go/north");
  CHECK(story("code/0451") == "! Nothing here is waiting for a code.");
  story("go/south");
  CHECK(story("code/0451") == "You unlock the safe.");
  CHECK(story.actions() == "go north, open safe, wait");
}

TEST_CASE("no shortcut gets round a response to unlocking or opening") {
  Story story{R"("items": ["key", {"name": "safe", "validKeyNames": "key",
        "on": {"unlock": {"refuse": "Rusted."}}}],
      "directions": [{"directionName": "north", "room": "yard",
        "door": {"name": "gate", "on": {"open": {"refuse": "Stuck."}}}}])"};
  story("take/key");
  CHECK(story("unlock/safe") == "! Rusted.");
  CHECK(story("unlock/safe/key") == "! Rusted.");
  CHECK(story("open/safe") == "! The safe is locked.");
  CHECK(story("use/key/safe").starts_with("!"));
  CHECK(story("go/north") == "! The gate is closed.");
}

TEST_CASE("a door has one lock and one state for both its sides") {
  const std::string gate =
      R"("items": "key", "directions": [{"directionName": "north", "room": "yard",
      "door": {"name": "gate", "validKeyNames": "key"})";
  const std::string written_out =
      R"("directions": [{"directionName": "south", "room": "hall", "door": "gate"}])";
  for (Story story : {Story{gate + R"(, "back": true}])"}, Story{gate + "}]", "", written_out}}) {
    CHECK(story("go/north") == "! The way north is locked.");
    story("take/key");
    CHECK(story.does(adventure_action::Unlock{"key", "north"}) ==
          "You unlock the gate with the key.");
    CHECK(story("go/north") == "You open the gate. yard From here, you can go: south");
    CHECK(story("lock/gate") == "You lock the gate with the key.");
    CHECK(story("go/south") == "! The way south is locked.");
    CHECK_FALSE(story.session().explored().rooms.at(1).exits.at(0).open);
    CHECK(story("open/south") == "You unlock the gate with the key. You open the gate.");
    CHECK(story("go/south") == "hall From here, you can go: north");
  }
}

TEST_CASE("a way back shares its lock, which effects can open and close") {
  Story story{
      R"("directions": [{"directionName": "in", "room": "yard", "back": "home", "enabled": false}],
      "on": {"pray": {"then": {"openExit": {"room": "yard", "direction": "home"}}}})",
      "", R"("on": {"sing": {"then": {"closeExit": {"room": "hall", "direction": "in"}}}})"};
  CHECK(story("pray") == "The way in is open.");
  CHECK(story("go/in") == "yard From here, you can go: home");
  CHECK(story("sing") == "Done.");
  CHECK(story("go/home") == "! The way home is locked.");
}

TEST_CASE("what is hidden is nowhere, the map included, until it is revealed") {
  Story story{R"("items": {"name": "coin", "hidden": true},
      "directions": [{"directionName": "up", "room": "yard", "hidden": true, "door": "hatch"}],
      "on": {"search": {"if": {"item": "coin", "is": "hidden"},
        "then": [{"reveal": "coin"}, {"revealExit": {"room": "hall", "direction": "up"}}]}})"};
  CHECK(story.look() == "hall There is no way on from here.");
  CHECK(story("go/up") == "! I can't go up");
  CHECK(story("open/hatch") == "! There is no hatch here.");
  CHECK(story.session().explored().rooms.at(0).exits.empty());
  CHECK(story("search") == "Now the coin is here. You find a new way: up. Now the hatch is here.");
  CHECK(story.session().explored().rooms.at(0).exits.size() == 1);
  CHECK(story.actions() == "go up, take coin, open hatch, wait");
}

TEST_CASE("an exit that is revealed is named, whatever else the world says") {
  Story story{R"("directions": [{"directionName": "up", "room": "yard", "hidden": true}],
      "on": {"search": {"then": {"revealExit": {"room": "hall", "direction": "up"}}}})",
              R"("eachTurn": "Tick.")"};
  CHECK(story("search") == "You find a new way: up. Tick.");
}

TEST_CASE("scenery is at hand but not listed, in each room that it is in") {
  Story story{
      R"("items": {"name": "sky", "scenery": true, "alsoIn": "yard", "on": {"touch": "Cold."}})"};
  CHECK(story.look() == "hall From here, you can go: north");
  CHECK(story("take/sky") == "! You can't take the sky with you.");
  story("go/north");
  CHECK(story("touch/sky") == "Cold.");
  CHECK(story.session().observe().scenery.size() == 1);
}

TEST_CASE("things are worn, eaten and switched") {
  Story story{R"("items": [{"name": "hat", "wearable": true}, {"name": "bun", "edible": true},
      {"name": "fan", "switchedOn": false}])"};
  CHECK(story("wear/hat") == "! You are not carrying any hat.");
  story("take/hat");
  CHECK(story("take off/hat") == "! You are not wearing the hat.");
  CHECK(story("wear/hat") == "You put on the hat.");
  CHECK(story.inventory() == "You are carrying a hat (worn).");
  story("drop/hat");
  story("take/bun");
  CHECK(story("eat/bun") == "You eat the bun.");
  CHECK(story("switch on/fan") == "You switch on the fan.");
  CHECK(story("switch on/fan") == "! The fan is already on.");
  CHECK(story.look() == "hall You can see a fan (on) and a hat here. From here, you can go: north");
  CHECK(story.inventory() == "You are carrying nothing.");
}

TEST_CASE("each item has its own article and number") {
  Story story{R"("items": [{"name": "Nan", "kind": "character"}, {"name": "oil", "article": "some"},
      {"name": "shutters", "plural": true, "open": true}, "egg"])"};
  CHECK(story.look() ==
        "hall You can see Nan, some oil, some shutters, and an egg here. From here, you can go: "
        "north");
  CHECK(story("open/shutters") == "! The shutters are already open.");
  CHECK(story("take/Nan") == "! You can't take Nan with you.");
}

TEST_CASE("a dark room shows nothing without a light that is on and not shut away") {
  Story story{R"("dark": true, "description": "Dust.", "items": "coin")",
              R"("player": {"items": [{"name": "lamp", "givesLight": true, "switchedOn": false},
        {"name": "box", "open": true, "kind": "container"}]})"};
  CHECK(story.look() == "It is too dark to see. From here, you can go: north");
  CHECK(story("take/coin") == "! You can't find that in the dark.");
  CHECK(story("take/unicorn") == "! You can't find that in the dark.");
  CHECK(story("light/lamp") ==
        "You light the lamp. Dust. You can see a coin here. From here, you can go: north");
  CHECK(story("put in/lamp/box") == "You put the lamp in the box.");
  CHECK(story("close/box") == "You close the box. It is now too dark to see.");
  CHECK(story.session().observe().items.empty());
}

TEST_CASE("an action says which of two like things it means, and only then needs a newer save") {
  Story story{
      R"("items": [{"name": "potion", "useText": "Red."}, {"name": "potion", "useText": "Blue."}])"};
  CHECK(story.does(adventure_action::Use{"potion"}) == "Red.");
  CHECK(story.session().save_version() == 1);
  CHECK(story.does(adventure_action::Use{"potion", 2}) == "Blue.");
  CHECK(story.session().save_version() == 2);
  CHECK(story.does(adventure_action::Use{"potion", 3}).starts_with("!"));
}

TEST_CASE("what goes out of sight unasked is told of") {
  Story story{R"("items": [{"name": "fig", "scenery": true, "fixedInPlace": false},
      {"name": "cake", "edible": true, "items": "file"},
      {"name": "bun", "edible": true, "items": "coin", "after": {"eat": {"then": {"give": "coin"}}}}])"};
  for (const char* step : {"take/fig", "take/cake", "take/bun"}) {
    story(step);
  }
  CHECK(story("drop/fig") ==
        "You drop the fig. The fig is now part of the scenery here, and stays within reach.");
  CHECK(story("eat/cake") == "You eat the cake. The file is gone with the cake.");
  CHECK(story("eat/bun") == "You eat the bun.");
}

}  // namespace
}  // namespace dungeon::adventure
