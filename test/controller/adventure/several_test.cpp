#include <doctest/doctest.h>

#include "controller/adventure/playing.hpp"
#include "support/files.hpp"

namespace dungeon::adventure {
namespace {

std::string cluttered_hall() {
  return hall_with(R"(
      "items": ["key", "coin", "coin", "rope", {"name": "anvil", "fixedInPlace": true}],
      "directions": [{"directionName": "north", "room": "yard"},
                     {"directionName": "up", "room": "yard"},
                     {"directionName": "east", "room": "end"}])");
}

event::Refused::Reason last_reason(const Answer& answer) {
  return std::get<event::Refused>(events_in<Event>(answer).back()).reason;
}

}  // namespace

TEST_CASE("all, exceptions and lists") {
  const std::vector<std::pair<std::string, std::string>> lines{
      {"take all", "take key; take coin; take coin; take rope"},
      {"pick everything up", "take key; take coin; take coin; take rope"},
      {"take all but coin", "take key; take rope"},
      {"get all except for the coins and the key", "take rope"},
      {"take all but kye", ""},
      {"take coins", "take coin; take coin"},
      {"take rope, key and coin", "take rope; take key; take coin"},
      {"take anvil, moon, and rope", "take rope"},
      {"eat all", ""}};
  for (const auto& [line, done] : lines) {
    CHECK_MESSAGE(Playing{cluttered_hall()}.does(line) == done, line);
  }
  Playing play{cluttered_hall()};
  CHECK(play.type("drop all") == "There is nothing to drop.\n");
  play.type("take all");
  CHECK(play.does("drop all but key") == "drop coin; drop coin; drop rope");
}

TEST_CASE("a command that repeats the last word of the one before is its own") {
  Playing play{test::read_file("model/worlds/house.json")};
  play.type("up. take key. down. east. use key with outside. outside");
  CHECK(play.game().status() == Status::won);
}

TEST_CASE("a line may hold several commands") {
  for (const std::string line :
       {"take key. up", "take key then go up", "take key, then u.", "take key and go up",
        "take key,u", "take key;up", "TAKE KEY AND THEN UP", "look. take key.up"}) {
    CHECK_MESSAGE(Playing{cluttered_hall()}.does(line) == "take key; go up", line);
  }
  CHECK(Playing{cluttered_hall()}.does("take key and rope and n") ==
        "take key; take rope; go north");
  CHECK(Playing{cluttered_hall()}.does("n. undo. say hi. u") == "go north; undo");
}

TEST_CASE("the commands of a line stop at the first that fails, or when the game ends") {
  Playing play{cluttered_hall()};
  Answer answer = play.interpreter().answer({"take key. take anvil. take rope"});
  CHECK(answer.ok);
  CHECK(answer.text == "You take the key.\nYou can't take the anvil with you.\n");
  CHECK(last_reason(answer) == event::Refused::Reason::fixed_in_place);

  answer = play.interpreter().answer({"drop key. dance"});
  CHECK(answer.ok);
  CHECK(last_reason(answer) == event::Refused::Reason::not_understood);
  CHECK_FALSE(play.interpreter().answer({"look. take anvil"}).ok);
  CHECK_FALSE(play.interpreter().answer({"wait. save file"}).save_as);
  CHECK(play.interpreter().answer({"save a. b"}).save_as == "a. b");
  CHECK(play.type("east. take key").ends_with("final destination\n"));
}

TEST_CASE("a line holds at most a hundred commands") {
  std::string line;
  for (int i = 0; i < 101; ++i) {
    line += "z.";
  }
  Playing play{hall_with("")};
  CHECK(play.type(line).ends_with("at most 100 commands, so the rest were skipped.\n"));
  CHECK(play.session().turn() == 100);
}

TEST_CASE("a name that holds and, then, a comma or a full stop is one name") {
  for (const std::string name :
       {"salt and pepper", "now and then", "rope, tarred", "J. Smith", "sign. go up"}) {
    Playing play{hall_with(R"("items": ["salt", "rope", "key", ")" + name + "\"]")};
    CHECK(play.does("take " + name) == "take " + name);
    CHECK(play.does("drop " + name + ". wait") == "drop " + name + "; wait");
    CHECK(play.does("take " + name + " and key then wait") == "take " + name + "; take key; wait");
  }
}

TEST_CASE("pronouns stand for what was named last") {
  Playing play{cluttered_hall()};
  CHECK(play.type("take it") == "It is not clear what 'it' stands for. Please use a name.\n");
  CHECK(play.does("x rope. take it") == "take rope");
  CHECK(play.does("take key and coin. drop them") == "take key; take coin; drop key; drop coin");
  play.type("give rope to anvil");
  CHECK(play.type("kiss him") == "You think better of kissing the anvil.\n");
  play.type("x key. north");
  CHECK(play.type("take it") == "There is no key here.\n");
}

TEST_CASE("again repeats the last command") {
  Playing play{cluttered_hall()};
  CHECK(play.type("again") == "There is no command to repeat.\n");
  CHECK(play.does("take coin. g") == "take coin; take coin");
  CHECK(Playing{cluttered_hall()}.does("take coin; again") == "take coin; take coin");
  CHECK(play.does("wait") == "wait");
  play.type("dance");
  CHECK(play.does("again. again") == "wait; wait");
}

TEST_CASE("the answer to a question completes the command") {
  Playing play{cluttered_hall()};
  CHECK(play.type("take") == "Take what?\n");
  SUBCASE("with a name") { CHECK(play.does("the rope") == "take rope"); }
  SUBCASE("with a list") { CHECK(play.does("rope and key. n") == "take rope; take key; go north"); }
  SUBCASE("unless it is a command") { CHECK(play.does("north") == "go north"); }
  SUBCASE("or nonsense") { CHECK(play.type("dance") == "I don't understand 'dance'\n"); }
  SUBCASE("in two steps") {
    CHECK(play.type("put") == "Put what?\n");
    CHECK(play.type("key") == "What do you want to put the key in?\n");
    CHECK(play.type("under anvil") == "Putting the key under there would not help.\n");
  }
}

TEST_CASE("a list goes on after a question about one of its things") {
  Playing play{hall_with(R"("items": ["brass key", "iron key", "rope"])")};
  CHECK(play.type("take key and rope") == "Which do you mean: brass key or iron key?\n");
  CHECK(play.does("iron") == "take iron key; take rope");
}

TEST_CASE("a slip gets a suggestion, which yes or oops takes up") {
  Playing play{cluttered_hall()};
  CHECK(play.type("tkae rope") == "I don't understand 'tkae rope'\nDid you mean 'take rope'?\n");
  CHECK(play.does("yes") == "take rope");
  CHECK(play.type("take kye") == "There is no kye here.\nDid you mean 'take key'?\n");
  CHECK(play.does("oops key") == "take key");
  CHECK(play.type("oops key") == "There is no mistyped word to correct.\n");
  CHECK(play.type("take corn") == "There is no corn here.\n");
}

TEST_CASE("a suggestion never tells of what has not been seen") {
  Playing play{hall_with(R"("items": [])", R"("spareItems": ["diamond"], "customActions": [
      {"phrases": ["abracadabra"], "cases": {"then": {"give": "diamond"}}}])")};
  CHECK(play.type("take diamnod") == "There is no diamnod here.\n");
  CHECK(play.type("abracadabr") == "I don't understand 'abracadabr'\n");
}

}  // namespace dungeon::adventure
