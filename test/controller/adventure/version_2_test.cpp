#include <doctest/doctest.h>

#include "adventure/moves.hpp"
#include "adventure/public_actions.hpp"
#include "controller/adventure/playing.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "fuzz/boathouse.hpp"

namespace dungeon::adventure {

using test::boathouse;

TEST_CASE("containers and supporters") {
  Playing play{boathouse};
  CHECK(play.type("look in chest") == "The chest is closed.\n");
  CHECK(play.type("take coin") == "There is no coin here.\n");
  CHECK(play.does("open chest") == "open chest");
  CHECK(play.type("search it") == "In the chest you see a coin, a coin, and an iron key.\n");
  CHECK(play.does("get all out of chest") ==
        "take coin from chest; take coin from chest; take iron key from chest");
  CHECK(play.does("drop coins into sack") == "put coin in sack; put coin in sack");
  CHECK(play.does("take lamp from chest").empty());
  CHECK(play.does("take lamp off table") == "take lamp from table");
  CHECK(play.does("set safe to 31. open it. take pearl") == "enter 31; open safe; take pearl");
}

TEST_CASE("all leaves alone what is fixed, worn or already packed") {
  Playing play{boathouse};
  CHECK(play.does("drop all") == "drop brass key");
  CHECK(play.does("take all but stone and key") == "take lamp; take apple; take sack; take note");
}

TEST_CASE("a thing is picked up first, but only if the verb has a use for it") {
  Playing play{boathouse};
  CHECK(play.does("eat apple") == "take apple; eat apple");
  CHECK(play.does("put note in sack") == "take note; put note in sack");
  CHECK(play.does("eat lamp").empty());
}

TEST_CASE("wearing") {
  Playing play{boathouse};
  CHECK(play.does("remove hat") == "take off hat");
  CHECK(play.does("put it on") == "wear hat");
  CHECK(play.type("don hat") == "You are already wearing the hat.\n");
  CHECK(play.does("take hat off") == "take off hat");
}

TEST_CASE("doors, hidden exits and the dark") {
  Playing play{boathouse};
  CHECK(play.type("open door") == "The oak door is locked.\n");
  CHECK(play.type("x west") == "There is no west here.\n");
  CHECK(play.does("go through trapdoor") == "go down");
  CHECK(play.type("x barrels") == "You can't find that in the dark.\n");
  CHECK(play.type("take aor") == "You can't find that in the dark.\n");
  CHECK(play.does("u. take lamp. flick it. go to cellar. take oar") ==
        "go up; take lamp; switch on lamp; go down; take oar");
}

TEST_CASE("talking") {
  Playing play{boathouse};
  for (const std::string line :
       {"ask her about the weather", "ask about storm", "ask pike storm",
        "Mrs. Pike, tell me about the storm.", "talk to woman about storm"}) {
    CHECK_MESSAGE(play.type(line) == "It will pass.\n", line);
  }
  CHECK(play.type("ask pike about salt and pepper then wait") == "In the galley.\nTime passes.\n");
  CHECK(play.type("pike, sing") == "She sings.\n");
  CHECK(play.type("yes") == "She nods.\n");
  CHECK(play.type("hello").starts_with("You could ask Mrs. Pike about"));
  CHECK(play.type("pike, hello") == play.type("hello"));
  CHECK(play.type("pike, hi") == "She waves.\n");
  CHECK(play.type("pike, what is the weather like?") == "It will pass.\n");
  CHECK(play.type("stab her") == "She is armed.\n");
  play.type("open chest. take coin");
  CHECK(play.type("pay woman") == "What do you want to pay Mrs. Pike with?\n");
  CHECK(play.does("coin") == "give coin to Mrs. Pike");
  CHECK(play.type("score") == "You have scored 5 out of 5.\n");
}

TEST_CASE("responses on items answer to the verb's synonyms") {
  Playing play{boathouse};
  CHECK(play.type("press lever") == "Pushed.\n");
  CHECK(play.type("turn the lever to 7") == "Set.\n");
  CHECK(play.type("buff lever") == "Polished.\n");
  CHECK(play.type("polish blue stone") == "Cold.\n");
  CHECK(play.type("read note") == "It says 31.\n");
  CHECK(play.type("x note") == "Folded.\n");
}

TEST_CASE("a wording's missing second thing is its owner, or anything if the owner came first") {
  const auto lamp_with = [](const std::string& wording) {
    return hall_with(R"("items": [{"name": "lamp", "on": {")" + wording + R"(": "Yes."}}])",
                     R"("formatVersion": 2, "player": {"items": ["oil"]})");
  };
  for (const char* wording : {"use oil with", "use oil with it", "use with oil"}) {
    CAPTURE(wording);
    CHECK(Playing{lamp_with(wording)}.type("use oil on lamp") == "Yes.\n");
    CHECK(Playing{lamp_with(wording)}.does("use oil").empty());
  }
  CHECK(Playing{lamp_with("fill lamp with")}.type("fill lamp with oil") == "Yes.\n");
  CHECK(Playing{lamp_with("show lamp")}.type("take lamp. show lamp to oil").ends_with("Yes.\n"));
}

TEST_CASE("once the game is over, whatever is tried is told so") {
  Playing play{hall_with(
      R"("items": ["key", "coin"], "directions": [{"directionName": "out", "room": "end"}])")};
  play.type("take all. out");
  for (const char* line : {"use key with coin", "drop key", "sing", "drop"}) {
    CHECK_MESSAGE(play.type(line) == "The game is over.\n", line);
  }
  CHECK(play.type("inventory").find("coin") != std::string::npos);
  play.type("undo");
  CHECK(play.room() == "hall");
}

TEST_CASE("whatever can be done has a spelling that does it") {
  GameRandomizer random{1};
  Playing play{boathouse};
  for (int turn = 0; turn < 8 && play.game().status() == Status::playing; ++turn) {
    std::vector<Action> actions;
    for (const ResolvedAction& action : possible_actions(play.game())) {
      actions.push_back(public_form(play.game(), action));
    }
    for (const Action& action : actions) {
      const std::string line = play.interpreter().spell(action);
      const std::vector<Event> events = play.session().apply(action).events;
      play.session().undo();
      const Answer answer = play.interpreter().answer({line});
      REQUIRE_MESSAGE(std::ranges::equal(events_in<Event>(answer), events), line);
      play.session().undo();
    }
    play.session().apply(actions[random.below(actions.size())]);
  }
}

}  // namespace dungeon::adventure
