// Time, text, points, endings and hints in format version 2.

#include <doctest/doctest.h>

#include "adventure/check_report.hpp"
#include "story.hpp"

namespace dungeon::adventure {
namespace {

TEST_CASE("a counter stops at its bounds, and text shows it") {
  Story story{R"("on": {"pray": {"then": [{"counter": "n", "add": 2}, "{n}"]},
      "sing": {"then": [{"counter": "n", "add": -9}, "{{n} is {N}"]},
      "think": [{"if": {"counter": "n", "atMost": 0}, "then": [{"counter": "n", "set": 3}, "Low."]}, "High."]})",
              R"("counters": {"name": "n", "min": -1, "max": 3})"};
  CHECK(story("pray") == "2");
  CHECK(story("pray") == "3");
  CHECK(story("think") == "High.");
  CHECK(story("sing") == "{n} is -1");
  CHECK(story("think") == "Low.");
  CHECK(story("think") == "High.");
}

TEST_CASE("text varies with conditions, and its parts are joined as a sentence") {
  Story story{R"("items": {"name": "fan", "scenery": true, "switchedOn": false}, "description": [
      {"if": {"visited": "yard"}, "text": "Again."}, "It is",
      {"if": {"item": "fan", "is": "on"}, "text": ["cool", ", at last"], "else": "hot"}, "."])"};
  CHECK(story.session().observe().description == "It is hot.");
  story("switch on/fan");
  story("go/north");
  story("go/south");
  CHECK(story.session().observe().description == "Again. It is cool, at last.");
}

TEST_CASE(
    "a timer runs from the turn after its start, in any room, and a refusal takes none of it") {
  Story story{
      R"("on": {"pray": {"then": {"startTimer": "egg"}}, "sing": {"then": {"stopTimer": "egg"}}})",
      R"("timers": {"name": "egg", "turns": 2, "onEnd": "Ping."}, "eachTurn": {"if": {"timer": "egg"}, "then": "{egg}"})"};
  CHECK(story("wait") == "Time passes.");
  CHECK(story("pray") == "2");
  CHECK(story("sing") == "Done.");
  CHECK(story("pray") == "2");
  CHECK(story("go/up") == "! I can't go up");
  CHECK(story("go/north") == "yard From here, you can go: south 1");
  CHECK(story("wait") == "Time passes. Ping.");
  CHECK(story("wait") == "Time passes.");
}

TEST_CASE("a timer repeats if its end starts it again") {
  Story story{
      "",
      R"("timers": {"name": "drip", "turns": 2, "running": true, "onEnd": {"then": ["Drip.", {"startTimer": "drip"}]}})"};
  for (int round = 0; round < 2; ++round) {
    CHECK(story("wait") == "Time passes.");
    CHECK(story("wait") == "Time passes. Drip.");
  }
}

TEST_CASE("every event is tried, and of a list within the list only the first case that holds") {
  Story story{
      "", "",
      R"("onEnter": [[{"if": {"visited": "yard"}, "then": "Back."}, "New."], "Mud."], "eachTurn": "Rain.")"};
  CHECK(story("go/north") == "yard From here, you can go: south New. Mud.");
  CHECK(story("wait") == "Time passes. Rain.");
  CHECK(story("go/south") == "hall From here, you can go: north");
  CHECK(story("go/north") == "yard From here, you can go: south Back. Mud.");
}

TEST_CASE("rooms that send the player to each other come to rest") {
  Story story{R"("onEnter": {"then": {"moveTo": "yard"}})", "",
              R"("onEnter": {"then": {"moveTo": "hall"}})"};
  CHECK(story("go/north") == "yard From here, you can go: south");
}

TEST_CASE("a character walks its route while it may") {
  Story story{R"("items": {"name": "Nan", "kind": "character", "route": ["hall", "yard", "yard"],
      "walksIf": {"not": {"flag": "called"}}}, "on": {"shout": {"then": {"setFlag": "called"}}})"};
  CHECK(story("wait") == "Time passes. Nan heads north.");
  CHECK(story("wait") == "Time passes.");
  CHECK(story("wait") == "Time passes. Nan arrives.");
  CHECK(story("shout") == "Done.");
  CHECK(story("wait") == "Time passes.");
}

TEST_CASE("one who comes in with the player is told of once") {
  Story story{R"("items": {"name": "Nan", "kind": "character", "route": ["hall", "yard"]})"};
  CHECK(story("go/north") == "yard You can see Nan here. From here, you can go: south");
}

TEST_CASE("points are given once, and once for two ways to the same thing") {
  Story story{
      R"("on": {"pray": {"then": {"points": 5}}, "sing": {"then": {"points": 1, "for": "noise"}},
      "shout": {"then": {"points": 1, "for": "Noise"}}, "think": "{score}"})"};
  CHECK(story("pray") == "[You gain 5 points.]");
  CHECK(story("pray") == "Done.");
  CHECK(story("shout") == "[You gain 1 point.]");
  CHECK(story("sing") == "Done.");
  CHECK(story("think") == "6");
  CHECK(story.session().observe().score == Scene::Points{6, 6});
}

TEST_CASE("a game has an introduction, and named endings that win or lose") {
  Story story{
      R"("on": {"pray": {"then": [{"points": 2}, {"end": "saint"}]}, "sleep": {"then": {"end": "Idler"}}})",
      R"("introduction": "Once.", "eachTurn": "Tick.", "endings": [{"name": "Saint", "text": "You rise."}, {"name": "Idler", "win": false}])"};
  CHECK(story.opening() == "Once.  hall From here, you can go: north");
  CHECK(story("sleep") ==
        "*** Idler *** You have scored 0 out of 2. Your journey ends here. You have lost.");
  CHECK(story.session().status() == Status::lost);
  story.session().undo();
  CHECK(story("pray") ==
        "[You gain 2 points.] You rise. *** Saint *** You have scored 2 out of 2. You have reached "
        "your final destination");
  CHECK(story.session().observe().ending == "Saint");
}

TEST_CASE("each puzzle's hints come a step at a time, and then give way to the spoiler") {
  Story story{
      "",
      R"("hints": [{"if": {"inRoom": "yard"}, "steps": "Mud."}, {"steps": ["Think.", "Magic."]}])"};
  const auto advice = [&] { return story.session().hint().value().advice; };
  CHECK(advice() == "Think.");
  story("go/north");
  CHECK(advice() == "Mud.");
  CHECK(advice() == "");
  story.session().undo();
  const AdventureHint last = story.session().hint().value();
  CHECK(last.advice == "Magic.");
  CHECK(author_hint_text(last) == "Hint 2 of 2: Magic.\nThe next hint will spell out a step.");
  CHECK(advice() == "");
  CHECK(story.session().result().hints == 5);
}

}  // namespace
}  // namespace dungeon::adventure
