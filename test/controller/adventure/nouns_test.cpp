#include <string>

#include <doctest/doctest.h>

#include "controller/adventure/playing.hpp"

namespace dungeon::adventure {

TEST_CASE("a part of a word is offered as a guess, and is enough only for a look") {
  Playing play{
      hall_holding(R"({"name": "carpet", "description": "Red."}, "penknife")", R"("cabbage")")};
  CHECK(play.type("drop pen") == "You are not carrying any pen.\nDid you mean 'drop penknife'?\n");
  CHECK(play.session().turn() == 0);
  CHECK(play.does("yes") == "drop penknife");
  CHECK(play.type("take knife") == "There is no knife here.\nDid you mean 'take penknife'?\n");
  CHECK(play.does("take cab").empty());
  CHECK(play.type("x carp") == "Red.\n");
}

TEST_CASE("a name is found without its accents, unless another has none") {
  const std::string world = hall_holding("", R"("crème brûlée", "pâté", "pate", "黄铜钥匙")");
  CHECK(Playing{world}.does("take creme brulee") == "take crème brûlée");
  CHECK(Playing{world}.does("take brulee") == "take crème brûlée");
  CHECK(Playing{world}.does("take pate") == "take pate");
  CHECK(Playing{world}.does("take PÂTÉ") == "take pâté");
  CHECK(Playing{world}.does("take 钥匙") == "take 黄铜钥匙");
}

TEST_CASE("a word that names a thing beats the same word describing another") {
  const std::string world =
      hall_holding("", R"("tea towel", "pot of green tea", "bell rope", "hand bell", "key to shed",
                          "model shed")");
  CHECK(Playing{world}.does("take tea") == "take pot of green tea");
  CHECK(Playing{world}.does("take pot") == "take pot of green tea");
  CHECK(Playing{world}.does("take bell") == "take hand bell");
  CHECK(Playing{world}.does("take shed") == "take model shed");
  CHECK(Playing{world}.does("take hand") == "take hand bell");
}

TEST_CASE("things are counted") {
  Playing play{hall_holding("", R"("nail", "nail", "nail", "nail", "nail", "two pence")")};
  CHECK(play.does("take two nails") == "take nail; take nail");
  CHECK(play.type("take 4 nails") == "There are not as many as that.\n");
  CHECK(play.does("take 2 of the nails and two pence") == "take nail; take nail; take two pence");
  CHECK(play.does("drop one nail") == "drop nail");
  CHECK(play.does("drop 0 nails").empty());
  CHECK(play.type("take three screws") == "There are no screws here.\n");
}

TEST_CASE("a plural that is held already says so, and a singular finds a plural name") {
  Playing play{hall_holding("", R"("tin cup", "clay cup", "pin", "pin", "boots")")};
  CHECK(play.does("take cups and pins") == "take tin cup; take clay cup; take pin; take pin");
  CHECK(play.type("take cups") ==
        "You already have the tin cup.\nYou already have the clay cup.\n");
  CHECK(play.type("take pins") == "You already have the pin.\n");
  CHECK(play.does("take boot") == "take boots");
}

TEST_CASE("a name with 'and' in it stays whole in a list") {
  const std::string world = hall_holding("", R"("old mortar and pestle", "mortar", "jug", "cork")");
  CHECK(Playing{world}.does("take jug and mortar and pestle") ==
        "take jug; take old mortar and pestle");
  CHECK(Playing{world}.does("take all but mortar and pestle and cork") == "take mortar; take jug");
}

TEST_CASE("namesakes have numbers") {
  Playing play{hall_holding("", R"("peg", {"name": "peg", "description": "Bent."})")};
  CHECK(play.type("take peg #3") == "There is no peg #3 here.\n");
  CHECK(play.interpreter().spell(action::Take{"peg", 2}) == "take peg #2");
  CHECK(play.type("take peg #2") == "You take the peg. Bent.\n");
}

TEST_CASE("after a locked exit, 'it' is the door") {
  for (const std::string lock : {R"("door": {"name": "hatch", "validKeyNames": ["key"]})",
                                 R"("enabled": false, "validKeyNames": ["key"])"}) {
    Playing play{
        hall_with(R"("directions": [{"directionName": "up", "room": "yard", )" + lock + "}]",
                  R"("formatVersion": 2, "player": {"items": ["key"]})")};
    play.type("x key. up");
    play.type("unlock it");
    CHECK_MESSAGE(play.does("up") == "go up", lock);
  }
}

TEST_CASE("words that are no name are not said back as one") {
  Playing play{hall_holding("", R"("sword")")};
  CHECK(play.type("take a swing at the sword") == "I don't understand the words after 'take'.\n");
  CHECK(play.type("kick the sword out of it") == "I don't understand the words after 'kick'.\n");
  CHECK(play.type("take a look at the moon") == "There is no moon here.\n");
  CHECK(play.type("take the moon quickly") == "There is no moon here.\n");
  CHECK(play.type("take the jar of the moon") == "There is no jar of the moon here.\n");
}

}  // namespace dungeon::adventure
