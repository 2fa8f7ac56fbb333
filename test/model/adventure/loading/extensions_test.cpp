#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/access.hpp"
#include "adventure/definition.hpp"
#include "loading.hpp"

namespace dungeon::adventure::loading {
namespace {

/// Everything that a test names comes second in its list, so that an id of 0 shows a fault.
std::string with_case(std::string_view fields) {
  return fmt::format(R"({{"startingRoom": "Hall", "endingRoom": "Hall", "rooms": [
    {{"name": "Hall", "items": "coin", "directions": [{{"directionName": "down", "room": "Cellar"}}]}},
    {{"name": "Cellar", "directions": [{{"directionName": "up", "room": "Hall"}}]}}],
    "spareItems": [{{"name": "candle", "stages": ["Tall.", "Short."]}}],
    "customActions": [{{"phrases": ["pray"], "cases": [{{{}}}]}}]}})",
                     fields);
}

void check_case_error(std::string_view fields, const std::string& place_and_message) {
  CHECK(diagnostics_of(with_case(fields)) ==
        "error at $.customActions[0].cases[0]." + place_and_message);
}

std::string with_code(std::string_view code) {
  return one_room(fmt::format(
      R"("directions": [{{"directionName": "up", "room": "A", "unlockCode": {}}}])", code));
}

}  // namespace

TEST_CASE("a world may have a title and a style") {
  CHECK(Access::definition_of(load_clean(one_room(""))).style == Style::classic);
  CHECK(Access::definition_of(load_clean(one_room("", R"("style": "Compact")"))).style ==
        Style::compact);
  CHECK(Access::definition_of(load_clean(one_room("", R"("style": "brief")"))).style ==
        Style::brief);
  CHECK(load_clean(one_room("", R"("title": "Tale")")).title() == "Tale");
  CHECK(diagnostics_of(one_room("", R"("style": "breif")")) ==
        "error at $.style: expected 'classic', 'compact' or 'brief', but found the text 'breif'");
}

TEST_CASE("a format version that is too new is refused, and nothing else is judged") {
  CHECK(diagnostics_of(one_room("", R"("formatVersion": 1)")) == "");
  CHECK(diagnostics_of(one_room("", R"("formatVersion": 1.0)")) == "");
  for (const std::string version : {"4", "4294967297", "18446744073709551617"}) {
    CHECK(diagnostics_of(R"({"rooms": 5, "formatVersion": )" + version + "}") ==
          "error at $.formatVersion: format version " + version +
              " is too new; this release reads up to version 3");
  }
  for (const std::string version : {"0", "-1", "1.5", "1e3", "\"1\""}) {
    CHECK(diagnostics_of(one_room("", "\"formatVersion\": " + version))
              .starts_with("error at $.formatVersion: expected a whole number"));
  }
}

TEST_CASE("an item's extensions are read") {
  const World world = load_clean(one_room(R"("items": {"name": "fuse", "aliases": ["cord", ""],
      "fixedInPlace": true, "useText": "Hiss.", "usedUp": "true", "stages": ["", "Bang."],
      "fatalAtLastStage": true})"));
  const ItemDefinition& item = Access::definition_of(world).items.at(0);
  CHECK(item.aliases == std::vector<std::string>{"cord"});
  CHECK(item.fixed_in_place);
  CHECK(item.use_text.value().words == "Hiss.");
  CHECK(item.used_up);
  CHECK(item.stages == std::vector<std::string>{"", "Bang."});
  CHECK(item.fatal_at_last_stage);
  CHECK(item.place.path == "$.rooms[0].items");
}

TEST_CASE("an item's field that can do nothing is a warning") {
  CHECK(diagnostics_of(one_room(
            R"("item": {"name": "x", "usedUp": true, "stages": "y", "fatalAtLastStage": true})")) ==
        "warning at $.rooms[0].item.usedUp: an item with no 'useText' cannot be used, so this does "
        "nothing\n"
        "warning at $.rooms[0].item.fatalAtLastStage: an item needs two or more 'stages' to "
        "advance to its last, so this does nothing");
}

TEST_CASE("a code is text or a whole number, and locks its exit") {
  const auto exit_with = [](std::string_view code) {
    return Access::definition_of(load_clean(with_code(code))).exits.at(0);
  };
  CHECK(exit_with(R"("0451")").code == "0451");
  CHECK(exit_with("123456789012345678901234567890").code == "123456789012345678901234567890");
  CHECK_FALSE(Access::definition_of(load_clean(with_code("7"))).starts_open(0));
  CHECK(Access::definition_of(load_clean(with_code(R"(7, "enabled": true)"))).starts_open(0));
  CHECK(exit_with(R"(7, "lockedText": "It blinks.")").locked_text == "It blinks.");
  CHECK(diagnostics_of(with_code("1.5")) ==
        "error at $.rooms[0].directions[0].unlockCode: expected a whole number, in digits alone, "
        "but found the number 1.5");
  CHECK(diagnostics_of(with_code(R"("")")) ==
        "warning at $.rooms[0].directions[0].unlockCode: an empty code cannot be entered, so it is "
        "ignored");
}

TEST_CASE("a synonym may not take away a word that solutions use") {
  const LoadedWorld loaded = load_world(one_room("", R"("commandSynonyms": {"slay": "hit",
      "GO": "x", "take off": "x", "quit": "x", "a": "", "Slay": "kill"})"));
  CHECK(listed(loaded) ==
        "warning at $.commandSynonyms.GO: 'go' cannot be redefined, so this synonym is skipped\n"
        "warning at $.commandSynonyms['take off']: 'take' cannot be redefined, so this synonym is "
        "skipped\n"
        "warning at $.commandSynonyms.quit: 'quit' cannot be redefined, so this synonym is "
        "skipped\n"
        "warning at $.commandSynonyms.a: a synonym needs both words and a meaning, so this one is "
        "skipped\n"
        "warning at $.commandSynonyms.Slay: 'Slay' is given more than once; the earlier value is "
        "ignored");
  const std::vector<Synonym>& synonyms = Access::definition_of(loaded.world.value()).synonyms;
  REQUIRE(synonyms.size() == 1);
  CHECK(synonyms[0].words == "Slay");
  CHECK(synonyms[0].meaning == "kill");
}

TEST_CASE("every condition is read") {
  const World world =
      load_clean(with_case(R"("then": [{"setFlag": "x"}, {"setFlag": "lit"}], "if": [
      {"inRoom": "cellar"}, {"here": "candle"}, {"not": {"held": "Candle"}},
      {"item": "candle", "atStage": 2}, {"exitOpen": {"room": "Cellar", "direction": "UP"}},
      {"flag": "x"}, {"not": {"not": {"flag": "LIT"}}}])"));
  const std::vector<Condition>& read =
      Access::definition_of(world).actions.at(0).cases.at(0).conditions;
  REQUIRE(read.size() == 7);
  CHECK(std::get<condition::InRoom>(read[0].fact).room == 1);
  CHECK(std::get<condition::Here>(read[1].fact).item == 1);
  CHECK(std::get<condition::Held>(read[2].fact).item == 1);
  CHECK(read[2].negated);
  CHECK(std::get<condition::AtStage>(read[3].fact).stage == 1);
  CHECK(std::get<condition::InRange>(read[4].fact).variable == 1);
  CHECK(std::get<condition::InRange>(read[6].fact).variable == 3);
  CHECK_FALSE(read[6].negated);
  // The two exits have a variable each, which come before the flags.
  CHECK(Access::definition_of(world).variables.size() == 4);
}

TEST_CASE("every effect is read") {
  const World world = load_clean(with_case(R"("then": [{"say": "Amen."}, {"remove": "candle"},
      {"give": "candle"}, {"place": "candle"}, {"setFlag": "x"}, {"clearFlag": "y"},
      {"openExit": {"room": "Cellar", "direction": "up"}}, {"moveTo": "Cellar"},
      {"win": true}, {"lose": true}])"));
  const std::vector<Effect>& read = Access::definition_of(world).actions.at(0).cases.at(0).effects;
  REQUIRE(read.size() == 10);
  CHECK(std::get<effect::Say>(read[0]).text.words == "Amen.");
  CHECK(std::get<effect::Remove>(read[1]).item == 1);
  CHECK(std::get<effect::Give>(read[2]).item == 1);
  CHECK(std::get<effect::Lay>(read[3]).item == 1);
  CHECK(std::get<effect::Set>(read[4]).value == 1);
  CHECK(std::get<effect::Set>(read[5]).variable == 3);
  CHECK(std::get<effect::Set>(read[5]).value == 0);
  CHECK(std::get<effect::Set>(read[6]).variable == 1);
  CHECK(std::get<effect::MovePlayer>(read[7]).room == 1);
  CHECK(std::get<effect::End>(read[8]).wins);
  CHECK_FALSE(std::get<effect::End>(read[9]).wins);
}

TEST_CASE("a world with an action that wins needs no ending room") {
  const World world = load_clean(R"({"startingRoom": "A", "rooms": [{"name": "A"}],
      "customActions": [{"phrases": "win", "cases": {"then": {"win": true}}}]})");
  CHECK_FALSE(Access::definition_of(world).ending);
}

TEST_CASE("in an action, a name that is not known is an error") {
  check_case_error(R"("if": {"inRoom": "Celar"})",
                   "if.inRoom: there is no room 'Celar'; did you mean 'Cellar'?");
  check_case_error(R"("then": {"give": "cnadle"})",
                   "then.give: there is no item 'cnadle'; did you mean 'candle'?");
  check_case_error(
      R"("then": {"openExit": {"room": "Hall", "direction": "up"}})",
      "then.openExit.direction: the room 'Hall' has no direction 'up'; the nearest name is 'down'");
  check_case_error(R"("if": [{"hled": "coin"}])",
                   "if[0]: there is no condition 'hled'; did you mean 'held'?");
  check_case_error(R"("then": [{"say": "", "remov": "coin"}])",
                   "then[0]: there is no effect 'remov'; did you mean 'remove'?");
}

TEST_CASE("a condition or effect of the wrong shape is an error") {
  check_case_error(R"("if": "coin")", "if: expected an object in { }, but found the text 'coin'");
  check_case_error(R"("if": {})", "if: this condition is empty; give it a field such as 'inRoom'");
  check_case_error(R"("then": {"say": "", "win": true})",
                   "then: 'say' and 'win' are in one object; give each effect its own");
  check_case_error(R"("then": {"win": false})",
                   "then.win: this can only be true; to let the game go on, leave the effect out");
  check_case_error(R"("if": {"exitOpen": "up"})",
                   "if.exitOpen: expected an object with 'room' and 'direction', but found the "
                   "text 'up'");
  check_case_error(R"("if": {"item": "candle"})",
                   "if.atStage: this is missing; give the number of a stage, from 1");
  check_case_error(R"("if": {"atStage": 1})", "if.item: this is missing; give the name of an item");
  check_case_error(R"("if": {"item": "candle", "atStage": 3})",
                   "if.atStage: the item 'candle' has no stage past 2");
  check_case_error(R"("if": {"item": "coin", "atStage": 1})",
                   "if.atStage: the item 'coin' has no stages");
}

TEST_CASE("a part of an action that cannot work as meant is a warning") {
  CHECK(diagnostics_of(with_case(R"("if": {"flag": "lti"}, "then": {"setFlag": "lit"})")) ==
        "warning at $.customActions[0].cases[0].if.flag: the flag 'lti' is tested but never set; "
        "did you mean 'lit'?");
  CHECK(diagnostics_of(with_case(R"("when": {"held": "coin"})")) ==
        "warning at $.customActions[0].cases[0]: the unknown field 'when' is ignored; a case has "
        "only 'if' and 'then'");
  CHECK(diagnostics_of(one_room(
            "", R"("customActions": [{"phrases": "Quit.", "cases": {}}, {"phrases": "hop"}])")) ==
        "warning at $.customActions[0]: this action has no 'phrases', so it is skipped\n"
        "warning at $.customActions[0].phrases: 'quit' always ends the game, so this phrase is "
        "skipped\n"
        "warning at $.customActions[1]: this action has no 'cases', so it is skipped");
}

}  // namespace dungeon::adventure::loading
