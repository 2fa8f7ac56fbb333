#include <string>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

#include "controller/adventure/playing.hpp"
#include "dungeon/model/restore.hpp"

namespace dungeon::adventure {

TEST_CASE("of two things that a word fits, the one that answers the verb is meant") {
  const std::string world =
      hall_holding(R"("sand", {"name": "pail", "aliases": ["bucket"]})",
                   R"({"name": "fire bucket", "scenery": true, "on": {"fill with sand": "Full."}},
         {"name": "top bell", "on": {"ring": "Ding.", "examine": "Tin."}},
         {"name": "low bell", "on": {"ring": "Dong.", "rub": "Shiny."}})");
  for (const std::string line : {"fill bucket with sand", "use sand on fire bucket",
                                 "use fire bucket with sand", "use the sand to fill the bucket"}) {
    CHECK_MESSAGE(Playing{world}.type(line) == "Full.\n", line);
  }
  CHECK(Playing{world}.type("rub bell") == "Shiny.\n");
  for (const std::string line : {"ring bell", "kiss bell", "x bell"}) {
    CHECK_MESSAGE(Playing{world}.type(line) == "Which do you mean: top bell or low bell?\n", line);
  }
}

TEST_CASE("'use' does not choose between two things that an author wrote for a pair") {
  Playing play{hall_holding(
      R"("axe")", R"({"name": "log", "on": {"cut with axe": "Chop.", "turn with axe": "Roll."}})")};
  CHECK(play.type("use axe on log") == "Nothing comes of using the axe with the log.\n");
  CHECK(play.type("use axe to cut log") == "Chop.\n");
}

TEST_CASE("'use ... to' reaches a phrase of the world's") {
  Playing play{
      hall_holding(R"("tongs")", R"({"name": "coal", "on": {"take with tongs": "Safely."}})")};
  CHECK(play.type("use tongs to pick up the coal") == "Safely.\n");
}

TEST_CASE("what a verb needs in hand is taken first, after a question or in a list too") {
  const std::string world = hall_holding(R"({"name": "purse", "items": ["key"]})", R"(
    {"name": "ripe fig", "edible": true}, {"name": "dry fig", "edible": true}, "stone",
    {"name": "safe", "fixedInPlace": true, "validKeyNames": ["key"]})");
  Playing play{world};
  CHECK(play.type("eat fig") == "Which do you mean: ripe fig or dry fig?\n");
  CHECK(play.does("dry") == "take dry fig; eat dry fig");
  CHECK(play.type("unlock safe with stone") == "You are not carrying any stone.\n");
  CHECK(play.does("unlock safe with key") == "take key; unlock safe with key");
  CHECK(play.does("put stone and fig in purse") ==
        "take stone; put stone in purse; take ripe fig; put ripe fig in purse");
}

TEST_CASE("a thing that will not stay in hand is fetched only once") {
  Playing play{hall_holding("", R"({"name": "eel", "edible": true,
    "after": {"take": {"then": ["It slips away.", {"place": "eel"}]}}})")};
  CHECK(play.does("eat eel") == "take eel");
}

TEST_CASE("emptying moves what is inside, and not the container") {
  Playing play{hall_holding(R"({"name": "jar", "items": ["bead", "clip"]})",
                            R"({"name": "tray", "kind": "supporter"}, {"name": "tub", "items": [],
                                "kind": "container"})")};
  CHECK(play.does("empty jar into tub") ==
        "take bead; put bead in tub; take clip; put clip in tub");
  CHECK(play.type("pour jar into tub") == "There is nothing in the jar.\n");
  CHECK(play.type("i") == "You are carrying a jar.\n");
  CHECK(play.does("tip tub onto tray") ==
        "take bead; put bead on tray; take clip; put clip on tray");
}

TEST_CASE("one undo takes back one command, however many turns it took") {
  Playing play{hall_holding("", R"("cup", {"name": "rock", "fixedInPlace": true}, "pin", "mop")")};
  play.type("wait. take all. drop cup");
  play.type("undo");
  CHECK(play.session().turn() == 4);
  Expected<Restored> restored = restore(play.session().save());
  REQUIRE(restored);
  session_of(restored->game).undo();
  CHECK(session_of(restored->game).turn() == 1);
  play.type("undo");
  CHECK(play.type("i") == "You are carrying nothing.\n");
  CHECK(play.session().turn() == 1);
}

TEST_CASE("roundabout ways to say things") {
  const std::string world = hall_with(R"("items": [
    {"name": "bed", "scenery": true, "on": {"look under": "Dust."}},
    {"name": "sword", "description": "Sharp."},
    {"name": "Ned", "kind": "character", "accepts": {"drink": "Cheers."},
     "on": {"attack": "Ouch.", "say good night": "Night."}}],
    "directions": [{"directionName": "west", "room": "pit", "door": "back door"},
                   {"directionName": "east", "room": "yard"}])",
                                      R"("formatVersion": 2, "player": {"items": ["drink"]})");
  const std::vector<std::pair<std::string, std::string>> alike{
      {"check under the bed", "look under bed"},
      {"offer him a drink", "give drink to Ned"},
      {"take a look at the sword", "x sword"},
      {"have a look", "look"},
      {"go out the back door", "west"},
      {"go out of the back door", "west"},
      {"try to kill Ned", "attack Ned"},
      {"what am I carrying?", "i"},
      {"where am I", "look"},
      {"I take the sword", "take sword"},
      {"I want to go east", "east"},
      {"um, can I just take the sword, please?", "take sword"},
      {"go and get the sword", "take sword"},
      {"say to ned, \"good night\"", "say good night to Ned"},
      {"say good night, Ned", "say good night to Ned"},
      {"please undo", "undo"}};
  for (const auto& [line, plain] : alike) {
    CHECK_MESSAGE(Playing{world}.type(line) == Playing{world}.type(plain), line);
  }
  CHECK(Playing{world}.type("say good night to Ned") == "Night.\n");
  CHECK_FALSE(Playing{world}.interpreter().answer({"please save me"}).save_as);
}

TEST_CASE("after talking to somebody, a listed topic can be typed alone") {
  Playing play{hall_holding("", R"({"name": "Ida", "kind": "character", "topics": {
    "the tide | sea": "Rising.", "ferry": "Late.", "gold": {"secret": true, "then": "Hush."}}})")};
  CHECK(play.type("ferry") == "I don't understand 'ferry'\n");
  play.type("talk to ida");
  CHECK(play.type("Tide") == "Rising.\n");
  CHECK(play.type("ferry.") == "Late.\n");
  CHECK(play.type("gold") == "I don't understand 'gold'\n");
}

TEST_CASE("restart and load are passed on to the program, even once the game is over") {
  Playing play{hall_with(R"("directions": [{"directionName": "out", "room": "end"}])")};
  CHECK(play.interpreter().answer({"load"}).load);
  CHECK_FALSE(play.interpreter().answer({"load gun"}).load);
  play.type("out");
  CHECK(play.interpreter().answer({"restart"}).restart);
}

}  // namespace dungeon::adventure
