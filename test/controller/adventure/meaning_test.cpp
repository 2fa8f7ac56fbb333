#include <doctest/doctest.h>
#include <fmt/format.h>

#include "controller/adventure/playing.hpp"

namespace dungeon::adventure {
namespace {

/// A troll to fight, and an action for each phrase, which says that phrase.
std::string den_with(const std::vector<std::string>& phrases) {
  std::string actions;
  for (const std::string& phrase : phrases) {
    actions +=
        fmt::format(R"({{"phrases": "{0}", "cases": {{"then": {{"say": "{0}"}}}}}},)", phrase);
  }
  return hall_with(
      R"("items": [{"name": "cave troll", "aliases": ["brute"], "fixedInPlace": true}])",
      R"("player": {"items": ["elvish sword", "spoon"]}, "customActions": [)" + actions + "]");
}

std::string hall_with_ways() {
  return hall_with(R"("items": ["key", "coin"], "directions": [
      {"directionName": "up", "room": "yard"}, {"directionName": "down", "room": "pit"},
      {"directionName": "outside", "room": "yard"},
      {"directionName": "east", "room": "yard", "enabled": false, "validKeyNames": ["key"]}])");
}

std::string hall_with_code() {
  return hall_with(
      R"("directions": [{"directionName": "north", "room": "yard", "unlockCode": "swordfish"}])");
}

}  // namespace

TEST_CASE("a phrase answers to whatever means the same") {
  for (const std::string line :
       {"hit the troll with the elvish sword", "slay brute using my sword", "stab cave with elvish",
        "swing sword at troll", "use sword on troll", "quickly attack the troll with the sword!"}) {
    CHECK_MESSAGE(
        Playing{den_with({"kill troll with sword"})}.type(line) == "kill troll with sword\n", line);
  }
  CHECK(Playing{den_with({"give spoon to troll"})}.type("offer the brute my spoon") ==
        "give spoon to troll\n");
  CHECK(Playing{den_with({"turn sword on"})}.type("switch on elvish sword") == "turn sword on\n");
  CHECK(Playing{den_with({"vex troll with spoon"})}.type("vex cave with spoon") ==
        "vex troll with spoon\n");
}

TEST_CASE("a phrase does not answer to what means something else") {
  Playing play{den_with({"kill troll with sword", "jump off troll", "turn spoon left"})};
  for (const std::string line : {"kill troll with spoon", "kill spoon with sword", "kiss troll",
                                 "jump over troll", "turn spoon right"}) {
    CHECK_MESSAGE(play.does(line).empty(), line);
  }
  CHECK(play.does("leap off brute") == "jump off troll");
}

TEST_CASE("an exact phrase wins, and then one with the same verb") {
  Playing play{den_with({"kill troll", "kick troll"})};
  CHECK(play.does("kick troll") == "kick troll");
  CHECK(play.does("kick brute") == "kick troll");
  CHECK(play.does("fight brute") == "kill troll");
}

TEST_CASE("a tool may be named where the phrase has none, and is asked for where it has one") {
  CHECK(Playing{den_with({"kill troll"})}.does("hit troll with spoon") == "kill troll");
  Playing play{den_with({"kill troll with sword"})};
  CHECK(play.type("hit troll") == "What do you want to attack the cave troll with?\n");
  CHECK(play.does("sword") == "kill troll with sword");
}

TEST_CASE("opening a door tries the keys in hand") {
  Playing play{hall_with_ways()};
  play.type("take coin");
  CHECK(play.type("open door") == "With what? Try 'use ITEM with east'.\n");
  play.type("take key");
  SUBCASE("open") { CHECK(play.does("open door") == "use key with east"); }
  SUBCASE("unlock") { CHECK(play.does("unlock east") == "use key with east"); }
  SUBCASE("put") { CHECK(play.does("put key in lock") == "use key with east"); }
}

TEST_CASE("verbs of motion find their exit") {
  const std::vector<std::pair<std::string, std::string>> moves{
      {"climb stairs", "go up"}, {"climb", "go up"},        {"upstairs", "go up"},
      {"descend", "go down"},    {"crawl down", "go down"}, {"climb down the steps", "go down"},
      {"get out", "go outside"}, {"out", "go outside"},     {"leave the hall", "go outside"},
      {"climb key", ""},         {"get off key", ""},       {"go to yard", ""}};
  for (const auto& [line, done] : moves) {
    CHECK_MESSAGE(Playing{hall_with_ways()}.does(line) == done, line);
  }
}

TEST_CASE("a door or a room that the description tells of stands for its exit") {
  const std::string world =
      R"({"startingRoom": "hall", "endingRoom": "office", "player": {"items": ["key"]},
      "rooms": [{"name": "office"}, {"name": "hall", "description": "Chairs line the way to the office.", "directions": [
          {"directionName": "north", "room": "hall", "enabled": false},
          {"directionName": "west", "room": "office", "enabled": false, "validKeyNames": ["key"]}]}]})";
  CHECK(Playing{world}.does("open office door. enter office") == "use key with west; go west");
  CHECK(Playing{world}.does("unlock office. go to the office") == "use key with west; go west");
  CHECK(Playing{world}.type("sit on chair") == "This is no time to sit on the chair.\n");
  CHECK(Playing{world}.type("knock on north door") ==
        "You knock on the north door. Nobody answers.\n");
}

TEST_CASE("a world's synonym of two words may go round the name") {
  Playing play{hall_with(R"("items": [{"name": "torch", "useText": "Click."}])",
                         R"("commandSynonyms": {"turn on": "use"})")};
  CHECK(play.does("turn the torch on") == "use torch");
}

TEST_CASE("a code may be spoken, and quotes and a full stop do not matter") {
  for (const std::string line : {"say swordfish", "enter \"swordfish\"", "enter “Swordfish”.",
                                 "say 'swordfish.'", "\"swordfish\"", "type swordfish on keypad"}) {
    CHECK_MESSAGE(Playing{hall_with_code()}.does(line) == "enter swordfish", line);
  }
  CHECK(Playing{hall_with_code()}.type("say herring") == "That is not the right code.\n");
}

TEST_CASE("curly and straight quotes are alike in names and phrases") {
  Playing play{hall_with(R"("items": ["aunt’s hat", "cook's knife"])")};
  CHECK(play.does("take aunt's hat") == "take aunt’s hat");
  CHECK(play.does("take cook’s knife.") == "take cook's knife");
  CHECK(play.does("drop aunt's") == "drop aunt’s hat");
  for (const std::string line : {"say \"hello\"", "say “hello”.", "whisper ‘hello’"}) {
    CHECK_MESSAGE(Playing{den_with({"say hello"})}.type(line) == "say hello\n", line);
  }
}

TEST_CASE("a verb that only an old world's phrase answers is saved as that phrase") {
  for (const auto& [phrase, line] : std::vector<std::pair<std::string, std::string>>{
           {"sing", "sing a song of sixpence"}, {"talk to cave troll", "say hello to troll"}}) {
    Playing play{den_with({phrase})};
    CHECK(play.does(line) == phrase);
    CHECK_MESSAGE(play.session().save_version() == 1, line);
  }
}

TEST_CASE("of two like things the one named is meant, and only the second needs a newer save") {
  Playing play{hall_with(R"("items": [
      {"name": "potion", "aliases": ["red potion"], "description": "Red.", "useText": "Hot."},
      {"name": "potion", "aliases": ["blue potion"], "description": "Blue.", "useText": "Cold."}])")};
  CHECK(play.type("use red potion") == "Hot.\n");
  CHECK(play.type("use potion") == "Hot.\n");
  CHECK(play.type("x blue potion") == "Blue.\n");
  CHECK(play.session().save_version() == 1);
  CHECK(play.type("use blue potion") == "Cold.\n");
  CHECK(play.session().save_version() == 2);
  CHECK(play.interpreter().spell(action::Use{"potion", 2}) == "use blue potion");
  play.type("take blue");
  CHECK(play.game().observe().inventory.at(0).description == "Blue.");
}

TEST_CASE("a word of an item's description may go before its name, but does not name it") {
  const std::string world =
      hall_with(R"("items": [{"name": "key", "description": "Rusty, with a label."}])");
  CHECK(Playing{world}.does("take rusty key") == "take key");
  CHECK(Playing{world}.does("take shiny key").empty());
  CHECK(Playing{world}.does("take rusty label").empty());
}

TEST_CASE("a program is given one spelling of a name, which is accepted back") {
  const std::string world = hall_with(R"("items": ["k\u009b31m", "a\nb"])");
  Playing play{world};
  AdventureSession session{load_world(world).world.value()};
  const Interpreter interpreter{session};
  const std::string json = interpreter.json(interpreter.opening());
  CHECK(json.find(R"("take k\ufffd31m","take a b")") != std::string::npos);
  CHECK(json.find(R"("items":["k\ufffd31m","a b"])") != std::string::npos);
  CHECK(play.does("take k\uFFFD31m") == "take k\u009b31m");
  CHECK(play.does("drop k\u009b31m") == "drop k\u009b31m");
  CHECK(play.does("take a b") == "take a\nb");
}

TEST_CASE("'out' takes the only exit") {
  CHECK(Playing{hall_with(R"("directions": [{"directionName": "up", "room": "yard"}])")}.does(
            "out") == "go up");
  CHECK(Playing{hall_with(R"("directions": [{"directionName": "up", "room": "yard"},
      {"directionName": "down", "room": "pit"}])")}
            .type("out") == "I can't go out\n");
}

TEST_CASE("a stock reply is to the verb that was typed, and not to the world's word for it") {
  Playing play{
      hall_with(R"("items": ["umbrella", "gnome"])", R"("commandSynonyms": {"give": "use"})")};
  CHECK(play.type("give umbrella to gnome") == "There is no taker for the umbrella.\n");
}

TEST_CASE("a door can be unlocked by its name in the dark") {
  Playing play{hall_with(R"("dark": true, "directions": [{"directionName": "north", "room": "pit",
      "door": {"name": "grating", "validKeyNames": ["key"]}}])",
                         R"("formatVersion": 2, "player": {"items": ["key"]})")};
  CHECK(play.does("open grating") == "use key with north");
  CHECK(play.type("unlock grating") == "The way north is open.\n");
}

TEST_CASE("showing a thing asks about it, if it is a topic") {
  Playing play{hall_with(R"("items": [{"name": "Odo", "kind": "character",
      "topics": {"sandals": "Mine.", "*": "Eh?"}}])",
                         R"("formatVersion": 2, "player": {"items": ["old sandals", "cup"]})")};
  CHECK(play.type("show odo the sandals") == "Mine.\n");
  CHECK(play.type("show cup to odo") == "Showing the cup gets you no response.\n");
}

}  // namespace dungeon::adventure
