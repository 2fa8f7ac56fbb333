// How a world of format version 2 answers the player.

#include <doctest/doctest.h>

#include "story.hpp"

namespace dungeon::adventure {
namespace {

TEST_CASE("a response answers its verbs, with a tool that must be held") {
  Story story{R"("items": ["axe", "pin", {"name": "log", "on": {"cut with the axe": "Split.",
      "cut | attack": {"refuse": "Too tough."}}}])"};
  CHECK(story("cut/log/axe") == "! You are not carrying any axe.");
  story("take/axe");
  story("take/pin");
  CHECK(story("cut/log/axe") == "Split.");
  CHECK(story("cut/log/pin") == "! Too tough.");
  CHECK(story("attack/log") == "! Too tough.");
}

TEST_CASE("a room answers before an item, and the usual meaning comes last") {
  Story story{R"("on": {"take bell": {"once": true, "then": "Room."}},
      "items": {"name": "bell", "on": {"take": {"once": true, "then": "Item."}}, "after": {"take": "It rings."}})",
              R"("on": {"take bell": {"once": true, "then": "World."}})"};
  CHECK(story("take/bell") == "Room.");
  CHECK(story("take/bell") == "Item.");
  CHECK(story("take/bell") == "World.");
  CHECK(story("take/bell") == "You take the bell. It rings.");
}

TEST_CASE("a room can bar an exit, and follow the taking of it") {
  Story story{R"("items": "dog", "on": {"go NORTH": {"if": {"here": "dog"}, "refuse": "Grr."}},
      "after": {"go north": "You wipe your feet."})"};
  CHECK(story("go/north") == "! Grr.");
  CHECK(story.actions() == "take dog, wait");
  story("take/dog");
  CHECK(story("go/north") == "yard From here, you can go: south You wipe your feet.");
}

TEST_CASE("to light a lamp is to switch it on") {
  Story story{
      R"("items": {"name": "lamp", "givesLight": true, "switchedOn": false, "on": {"light": {"refuse": "No oil."}}})"};
  CHECK(story("switch on/lamp") == "! No oil.");
}

TEST_CASE("a response under an everyday name still stops the usual meaning") {
  Story story{R"("on": {"north": {"refuse": "No."}})", R"("player": {"items": {"name": "hat",
      "wearable": true, "switchedOn": false, "on": {"put on | turn on": {"refuse": "No."}}}})"};
  CHECK(story.actions() == "drop hat, wait");
  Story stable{
      R"("items": {"name": "mule", "on": {"get": {"refuse": "No."}, "get off": "Down."}})"};
  CHECK(stable.actions() == "go north, get off mule, wait");
}

TEST_CASE("no other wording gets round a phrase that spells a verb with a usual meaning") {
  Story story{R"("items": {"name": "box", "items": "coin"},
      "directions": [{"directionName": "north", "room": "yard", "door": "gate"}])",
              "", "", R"({"phrases": ["take coin", "open gate"], "cases": {"refuse": "No."}})"};
  CHECK(story("take from/coin/box") == "! No.");
  CHECK(story("open/north") == "! No.");
  CHECK(story("go/north") == "! The gate is closed.");
  CHECK(story.actions() == "take box, wait");
}

TEST_CASE("what is no standard verb is a phrase, with the item's name in its place") {
  Story story{R"("items": {"name": "urn", "fixedInPlace": true,
      "on": {"polish": "A.", "turn it over": "B.", "anoint with oil": "C.", "lean on": "D."}})"};
  CHECK(story.actions() ==
        "go north, polish urn, turn urn over, anoint urn with oil, lean on urn, wait");
  CHECK(story("phrase/turn the urn over") == "B.");
  story("go/north");
  CHECK(story("phrase/polish urn") == "! You can't do that here and now.");
}

TEST_CASE("an item hears words, and a password is not found among others") {
  Story story{
      R"("items": [{"name": "door", "on": {"say friend": "Creak."}}, {"name": "dial", "on": {"set to 7": "Click.", "set": "Whirr."}}])"};
  CHECK(story("say///Friend.") == "Creak.");
  CHECK(story("say to/door//friend") == "Creak.");
  CHECK(story("say///foe friend").starts_with("!"));
  CHECK(story("set/dial//7") == "Click.");
  CHECK(story("set/dial//6 7") == "Whirr.");
}

TEST_CASE("a slot stands for each item, after a response that names it") {
  Story story{R"("items": {"name": "well", "scenery": true, "on": {
      "put * in it": {"then": ["The {*} falls.", {"remove": "*"}]}, "put cat in it": {"refuse": "Never."}}})",
              R"("player": {"items": ["cat", "coin", "pin"]})"};
  CHECK(story.actions() ==
        "go north, drop cat, drop coin, drop pin, put coin in well, put pin in well, wait");
  CHECK(story("put in/cat/well") == "! Never.");
  CHECK(story("put in/pin/well") == "The pin falls.");
  CHECK(story.inventory() == "You are carrying a cat and a coin.");
}

TEST_CASE("'it' is the very item, of several with its name") {
  Story story{
      R"("items": [{"name": "egg", "description": "Brown."}, {"name": "egg", "on": {"break": {"then": {"remove": "it"}}}}])"};
  CHECK(story("break/egg") == "That is the last of the egg.");
  CHECK(story("take/egg") == "You take the egg. Brown.");
}

TEST_CASE("a character lists the topics that are open, and finds one among other words") {
  Story story{R"("items": [{"name": "Nan", "kind": "character", "topics": {
      "the Storm | weather": {"then": ["Bad.", {"setFlag": "told"}]},
      "wreck": {"if": {"flag": "told"}, "then": "Gone."},
      "lamp": {"secret": true, "then": "Mine."}, "*": {"refuse": "Eh?"}}},
      {"name": "lamp", "scenery": true, "aliases": "lantern"}])"};
  CHECK(story("talk to/Nan") == "! You could ask Nan about: the Storm.");
  CHECK(story.actions() == "go north, ask Nan about storm, wait");
  CHECK(story("ask about/Nan//wreck") == "! Eh?");
  CHECK(story("tell about/Nan//this awful weather") == "Bad.");
  CHECK(story("talk to/Nan") == "! You could ask Nan about: the Storm or wreck.");
  CHECK(story("ask about/Nan//lantern") == "Mine.");
}

TEST_CASE("anything else with topics is consulted") {
  Story story{R"("items": {"name": "atlas", "topics": {"Peru": "Far."}})"};
  CHECK(story("consult/atlas//peru") == "Far.");
}

TEST_CASE("a character keeps what it accepts, out of sight") {
  Story story{R"("items": {"name": "Nan", "kind": "character", "items": "map", "accepts": {
      "coin": {"if": {"item": "map", "in": "it"}, "then": {"give": "map"}}, "*": {"refuse": "No {*}."}}})",
              R"("player": {"items": ["coin", "pin"]})"};
  CHECK(story("give/pin/Nan") == "! No pin.");
  CHECK(story("give/coin/Nan") == "You give the coin to Nan.");
  CHECK(story.inventory() == "You are carrying a pin and a map.");
  CHECK(story("take/coin") == "! There is no coin here.");
}

TEST_CASE("effects put items anywhere and set their states, and conditions test them") {
  Story story{
      R"("items": ["coin", {"name": "box", "locked": true, "kind": "container"}, {"name": "hat", "wearable": true}],
      "on": {"pray": [
        {"if": {"item": "coin", "inRoom": "hall"}, "then": [{"put": "coin", "in": "box"}, "In."]},
        {"if": {"item": "box", "is": "locked"}, "then": {"item": "box", "set": "open"}},
        {"if": {"all": [{"atHand": "coin"}, {"item": "box", "is": "unlocked"}]},
         "then": [{"put": "coin", "inRoom": "yard"}, {"item": "hat", "set": "worn"}, "Out."]},
        {"if": {"any": [{"item": "coin", "is": "gone"}, {"lit": false}]}, "then": "Wrong."},
        {"if": {"any": [{"held": "coin"}, {"item": "hat", "is": "worn"}]}, "then": "Smart."}]})"};
  CHECK(story("pray") == "In.");
  CHECK(story("pray") == "In the box you see a coin.");
  CHECK(story("pray") == "Out.");
  CHECK(story("pray") == "Smart.");
  CHECK(story.inventory() == "You are carrying a hat (worn).");
  CHECK(story("go/north") == "yard You can see a coin here. From here, you can go: south");
}

}  // namespace
}  // namespace dungeon::adventure
