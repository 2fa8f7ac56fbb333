#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/access.hpp"
#include "loading.hpp"

namespace dungeon::adventure::loading {
namespace {

/// The messages for a world of version 2 with a box, a coin and a counter, and these fields too.
std::string messages_for(std::string_view room, std::string_view item = "",
                         std::string_view world = "") {
  const LoadedWorld loaded = load_world(one_room(
      fmt::format(R"("items": ["coin", {{"name": "box", {}}}], {})", item, room),
      fmt::format(R"("formatVersion": 2, "counters": {{"name": "oil", "max": 3}}, {})", world)));
  std::string text;
  for (const Diagnostic& diagnostic : loaded.diagnostics) {
    text += (loaded.world ? "warning: " : "") + diagnostic.message;
  }
  return text;
}

std::string messages_for_case(std::string_view fields) {
  return messages_for(fmt::format(R"("on": {{"pray": {{{}}}}})", fields));
}

std::string remarks_on(std::string_view json) {
  const World world = load_clean(json);
  std::string text;
  for (const Diagnostic& remark : world.remarks()) {
    text += fmt::format("{} at {}, column {}: {}\n",
                        remark.severity == Diagnostic::Severity::note ? "note" : "warning",
                        remark.place, remark.column, remark.message);
  }
  return text;
}

constexpr std::string_view line_to_add =
    R"(it needs format version 2; add "formatVersion": 2, before "rooms")";

TEST_CASE(
    "what belongs to version 2 does nothing in version 1, and its author is told what to add") {
  CHECK(remarks_on(one_room(R"("dark": true)")) ==
        fmt::format("warning at $.rooms[0].dark, column 74: 'dark' is ignored, as {}\n",
                    line_to_add));
  const auto with_case = [](std::string_view fields) {
    return diagnostics_of(one_room(
        "", fmt::format(R"("customActions": [{{"phrases": "a", "cases": {{{}}}}}])", fields)));
  };
  CHECK(with_case(R"("once": true)").ends_with(line_to_add));
  CHECK(with_case(R"("if": {"any": []})").ends_with(line_to_add));
  CHECK(with_case(R"("then": {"points": 1})").ends_with(line_to_add));
}

TEST_CASE("the fields that mean nothing are named in one note") {
  CHECK(remarks_on(one_room("", R"("$schema": "x")")) == "");
  CHECK(remarks_on(one_room(R"("monsters": [], "items": {"name": "a", "weight": 1})",
                            R"("monsters": 2)")) ==
        "note at $.rooms[0].monsters, column 78: the unknown fields 'monsters', 'weight' do "
        "nothing\n");
}

TEST_CASE("a name that a built-in word hides is remarked on") {
  CHECK(remarks_on(one_room(R"("directions": [{"directionName": "Exit", "room": "A"}])")) ==
        "warning at $.rooms[0].directions[0], column 81: the built-in word 'exit' hides this exit: "
        "typed alone it ends the game, and only 'go exit' moves\n");
  CHECK(remarks_on(one_room(R"("items": "quit")")).find("hides this item") != std::string::npos);
}

TEST_CASE("each room has its place in the text") {
  const World world = load_clean(
      "{\"startingRoom\": \"A\", \"endingRoom\": \"A\", \"rooms\": [ // é\n"
      "  {\"name\": \"A\"},\r\n/* é */{\"name\": \"B\"}]}");
  CHECK(world.room_sources() == std::vector<RoomSource>{{"A", 2, 3}, {"B", 3, 8}});
}

TEST_CASE("numbers and booleans may be written loosely") {
  const World world = load_clean(one_room(
      R"("directions": [{"directionName": "up", "room": "A", "back": "True"},
        {"directionName": "in", "room": "A", "back": "false"}])",
      R"("formatVersion": 2.0, "counters": {"name": "n", "min": "-2", "max": 3.0})"));
  CHECK(outline(world) == "from A to A\nA ()\n  up -> A\n  in -> A\n  down -> A\n");
  CHECK(Access::definition_of(world).variables.back().least == -2);
  CHECK(Access::definition_of(world).variables.back().most == 3);
  CHECK(messages_for_case(R"("then": {"points": 1.5})").starts_with("expected a whole number"));
}

TEST_CASE("a condition or effect that cannot work is an error that says why") {
  CHECK(messages_for_case(R"("if": {"item": "box", "is": "open"})") ==
        "the item 'box' cannot be open; give it the field 'open'");
  CHECK(messages_for_case(R"("if": {"item": "box", "is": "lit"})") ==
        "expected 'open', 'closed', 'locked', 'unlocked', 'on', 'off', 'worn', 'hidden' or 'gone', "
        "but found the text 'lit'");
  CHECK(messages_for_case(R"("if": {"item": "coin"})") ==
        "this needs exactly one of 'is', 'in', 'inRoom', 'atStage'");
  CHECK(messages_for_case(R"("if": {"item": "coin", "in": "box"})") ==
        "the item 'box' holds nothing; give it a 'kind'");
  CHECK(messages_for_case(R"("if": {"counter": "oil"})") ==
        "this needs 'is', 'atLeast' or 'atMost'");
  CHECK(messages_for_case(R"("if": {"counter": "oli", "is": 1})") ==
        "there is no counter 'oli' in 'counters'; did you mean 'oil'?");
  CHECK(messages_for_case(R"("if": {"timer": "oil"})") == "'oil' is a counter, not a timer");
  CHECK(messages_for_case(R"("if": {"held": "it"})") ==
        "there is no item 'it'; the nearest name is 'coin'");
  CHECK(messages_for_case(R"("then": {"counter": "oil", "set": 4})") ==
        "expected a whole number from 0 to 3, but found the number 4");
  CHECK(messages_for_case(R"("then": {"counter": "score", "add": 1})") ==
        "only the effect 'points' changes the score");
  CHECK(messages_for_case(R"("then": {"points": 0})") ==
        "expected a whole number from 1 to 1000000, but found the number 0");
  CHECK(messages_for_case(R"("then": [{"points": 1, "for": "x"}, {"points": 2, "for": "x"}])") ==
        "the points for 'x' are 1 elsewhere; they must be the same");
  CHECK(messages_for_case(R"("then": [{"points": 1000000}, {"points": 1}])") ==
        "the world's points are past the limit of 1000000");
  CHECK(messages_for_case(R"("then": {"reveal": "coin"})") == "the item 'coin' is not 'hidden'");
  CHECK(messages_for_case(R"("then": {"end": "Joy"})") == "there is no ending 'Joy' in 'endings'");
  CHECK(messages_for_case(R"("then": "Yes.", "refuse": "No.")") ==
        "a refusal changes nothing, so it cannot go with 'then' or 'once'");
  CHECK(messages_for_case(R"("say": "Hello.")") ==
        "a case has no field 'say'; it has 'if' for conditions, 'then' for effects, 'refuse', "
        "'once' and 'secret'");
}

TEST_CASE("a part of a world that cannot work is an error that says why") {
  CHECK(messages_for("", R"("kind": "chest")") ==
        "expected 'container', 'supporter' or 'character', but found the text 'chest'");
  CHECK(messages_for("", R"("open": true, "locked": true)") ==
        "an item cannot start both open and locked");
  CHECK(messages_for("", R"("worn": true)") ==
        "only what the player holds at the start can start worn");
  CHECK(messages_for("", R"("alsoIn": "A")") ==
        "what can be taken is in one room at a time; make it 'scenery'");
  CHECK(messages_for("", R"("accepts": {"coin": "Ta."})") ==
        "only a character accepts things; add \"kind\": \"character\"");
  CHECK(messages_for("", R"("kind": "character", "accepts": {"coni": "Ta."})") ==
        "there is no item 'coni'; did you mean 'coin'?");
  CHECK(messages_for("", R"("after": {"rub": "Ah."})") ==
        "'rub' does nothing by itself, so nothing can come after it; write it under 'on'");
  CHECK(messages_for(R"("on": {"give * to *": "Ah."})") ==
        "a wording can have only one slot, so keep one '*' in 'give * to *' at most, and write the "
        "rest in words");
  CHECK(messages_for(R"("on": {")" + std::string(201, 'a') + R"(": "Ah."})") ==
        "this wording is past the limit of 200 bytes");
  CHECK(messages_for(R"("onEnter": {"refuse": "No."})") ==
        "this happens by itself, so there is nothing to 'refuse'");
  CHECK(messages_for(R"("directions": [{"directionName": "left", "room": "A", "back": true}])") ==
        "'left' has no opposite; give the name of the way back");
  CHECK(
      messages_for(
          R"("directions": [{"directionName": "up", "room": "A", "door": "hatch", "enabled": false}])") ==
      "a direction with a door has the door's lock; give the door 'locked'");
  CHECK(messages_for("", "", R"("timers": {"name": "Oil", "turns": 1})") ==
        "'Oil' is already the name of a counter, a timer or the score");
  CHECK(messages_for("", "", R"("timers": {"name": "fuse"})") ==
        "this is missing; give the turns that it runs for");
  CHECK(messages_for("", "", R"("endings": [{"name": "Joy"}, {"name": "joy"}])") ==
        "there is already an ending 'joy'");
}

TEST_CASE("a likely slip in a wording or a text is a warning") {
  CHECK(messages_for("", R"("on": {"open with coni": "Ah."})") ==
        "warning: there is no item 'coni', so this is a phrase of its own; did you mean 'coin'?");
  CHECK(messages_for(
            R"("on": {"go upp": "No."}, "directions": [{"directionName": "up", "room": "A"}])") ==
        "warning: there is no direction 'upp', so this is a phrase of its own; did you mean 'up'?");
  CHECK(messages_for(R"("description": "{oli}")") ==
        "warning: there is no counter or timer 'oli', so it is shown as it stands; did you mean "
        "'oil'?");
}

TEST_CASE("a fault in a response with a slot is reported once") {
  CHECK(messages_for(R"("on": {"heat *": {"then": {"moveTo": "B"}}})") ==
        "there is no room 'B'; did you mean 'A'?");
}

TEST_CASE("slots that would be written out too often are refused by the name of the limit") {
  std::string items;
  for (int number = 0; number < 600; ++number) {
    items += fmt::format(R"("item {}", )", number);
  }
  const std::string room = fmt::format(R"("on": {{"heat *": "{}"}})", std::string(100'000, 'x'));
  CHECK(messages_for(room, "", R"("spareItems": [)" + items + "]")
            .ends_with("past the limit of 500000 values"));
}

TEST_CASE("a world that states version 1 is told to change it") {
  CHECK(remarks_on(one_room(R"("dark": true)", R"("formatVersion": 1)"))
            .ends_with("it needs format version 2; change \"formatVersion\" to 2\n"));
}

TEST_CASE("a win that could not be read is not reported as a missing ending") {
  const auto with = [](std::string_view version, std::string_view list) {
    return diagnostics_of(fmt::format(R"({{"formatVersion": {}, "startingRoom": "A",
        "rooms": [{{"name": "A"}}], "{}": {{"pray": {{"then": {{"win": true}}}}}}}})",
                                      version, list));
  };
  CHECK(with("2", "on") == "");
  CHECK(with(R"("2")", "on") ==
        "error at $.formatVersion: expected a whole number, but found the text '2'");
  CHECK(with("2", "after") ==
        "error at $.after.pray: 'pray' does nothing by itself, so nothing can come after it; write "
        "it under 'on'");
  CHECK(with("1", "on").find("'win' effect; note that 'on' is ignored") != std::string::npos);
}

TEST_CASE("a guess at the score's fields is put right") {
  CHECK(messages_for_case(R"("then": {"score": 5})") ==
        "there is no effect 'score'; did you mean 'points'?");
  CHECK(messages_for_case(R"("if": {"score": 5})") ==
        "there is no condition 'score'; did you mean 'counter'?");
}

TEST_CASE("a slot that holds words has no name to show") {
  CHECK(messages_for("", R"("topics": {"*": "Nothing on {*}."})") ==
        "warning: '{*}' names only an item in a slot, and there is none here, so it is shown as it "
        "stands");
}

TEST_CASE("a comma does not separate wordings") {
  const std::string advice =
      "' is one wording, comma and all; to give several, put '|' between them";
  CHECK(messages_for("", R"("on": {"rub, polish": "It shines."})") ==
        "warning: 'rub, polish" + advice);
  CHECK(messages_for("", R"("topics": {"rain, wind": "Wet."})") == "warning: 'rain, wind" + advice);
  CHECK(messages_for("", R"("on": {"say hello, box": "Hello."})") == "");
}

}  // namespace
}  // namespace dungeon::adventure::loading
