#include <doctest/doctest.h>

#include "adventure/action_text.hpp"
#include "controller/adventure/playing.hpp"

namespace dungeon::adventure {
namespace {

std::string hall_of_items(const std::string& items, std::string_view world = "") {
  return hall_with("\"items\": [" + items + "]", world);
}

/// The field for a world whose one action answers to these phrases, and says "Mine."
std::string own_action(const std::string& phrases, const std::string& conditions = "") {
  return R"("customActions": [{"phrases": [)" + phrases + R"(], "cases": [{"if": [)" + conditions +
         R"(], "then": [{"say": "Mine."}]}]}],)";
}

}  // namespace

TEST_CASE("a name matches in any case, spacing or normal form, with or without an article") {
  const std::string world = hall_of_items(R"("Große Tür", "a hair pin", "Éclair", "Ключ")");
  CHECK(Playing{world}.does("take GROSSE   TÜR") == "take Große Tür");
  CHECK(Playing{world}.does("take hair pin") == "take a hair pin");
  CHECK(Playing{world}.does("take the hair pin") == "take a hair pin");
  CHECK(Playing{world}.does("take an e\u0301clair") == "take Éclair");
  CHECK(Playing{world}.does("TAKE кЛЮЧ") == "take Ключ");
}

TEST_CASE("names are not split on keywords") {
  const std::string world = hall_with(R"(
      "items": ["key", "key to door", "grill, gun", "jar with lid"],
      "directions": [{"directionName": "log in to zoom", "room": "yard", "enabled": false,
                      "validKeyNames": ["key to door", "jar with lid"]}])");
  CHECK(Playing{world}.does("take grill, gun") == "take grill, gun");
  for (const std::string key : {"key to door", "jar with lid"}) {
    Playing play{world};
    play.type("take key");
    CHECK(play.does("take " + key) == "take " + key);
    const std::string line = "use " + key + " with log in to zoom";
    CHECK(play.does(line) == line);
    CHECK(play.does("log in to zoom") == "go log in to zoom");
  }
}

TEST_CASE("one word or an alias is enough, and a whole name beats a word") {
  const std::string world = hall_of_items(
      R"("brass key", "key", "screwdriver", {"name": "flashlight", "aliases": ["torch"]})");
  CHECK(Playing{world}.does("take brass") == "take brass key");
  CHECK(Playing{world}.does("take key") == "take key");
  CHECK(Playing{world}.does("take driver").empty());
  CHECK(Playing{world}.does("take torch") == "take flashlight");
  CHECK(Playing{world}.does("take #2") == "take key");
  CHECK(Playing{world}.does("take ss").empty());
}

TEST_CASE("an ambiguous name gets a question, which the next line may answer") {
  Playing play{hall_of_items(R"("brass key", "iron key", "coin", "coin")")};
  CHECK(play.type("take key") == "Which do you mean: brass key or iron key?\n");
  SUBCASE("by a word") { CHECK(play.does("iron") == "take iron key"); }
  SUBCASE("in a sentence") { CHECK(play.does("the brass one") == "take brass key"); }
  SUBCASE("or not at all") {
    CHECK(play.does("take coin") == "take coin");
    CHECK(play.type("iron") == "I don't understand 'iron'\n");
  }
}

TEST_CASE("a name is looked for first where the command needs it") {
  Playing play{hall_of_items(R"("brass key")", R"("player": {"items": ["iron key"]})")};
  SUBCASE("take") { CHECK(play.does("take key") == "take brass key"); }
  SUBCASE("drop") { CHECK(play.does("drop key") == "drop iron key"); }
}

TEST_CASE("quit comes before an exit of that name, which go still takes") {
  Playing play{hall_with(R"("directions": [{"directionName": "exit", "room": "yard"}])")};
  CHECK(play.interpreter().answer({"exit"}).quit);
  CHECK(play.does("go exit") == "go exit");
}

TEST_CASE("a world's phrase comes before an exit's name, while a case holds") {
  const std::string exits = R"("directions": [{"directionName": "jump", "room": "yard"}])";
  CHECK(Playing{hall_with(exits, own_action(R"("jump")"))}.type("jump") == "Mine.\n");
  CHECK(Playing{hall_with(exits, own_action(R"("jump")"))}.does("go jump") == "go jump");
  const std::string elsewhere = own_action(R"("jump")", R"({"inRoom": "pit"})");
  CHECK(Playing{hall_with(exits, elsewhere)}.does("jump") == "go jump");
}

TEST_CASE("an exit's exact name comes before the other commands") {
  for (const std::string name : {"back", "look", "take stairs", "wait"}) {
    Playing play{hall_with(R"("directions": [{"room": "pit", "directionName": ")" + name + "\"}]")};
    CHECK(play.does(name) == "go " + name);
  }
}

TEST_CASE("a point of the compass gives way to the world's own uses of its words") {
  const std::string north = R"({"directionName": "north", "room": "yard"})";
  const auto with = [&](const std::string& exits, const std::string& world) {
    return Playing{hall_with(R"("directions": [)" + north + exits + "]", world)}.does("n");
  };
  CHECK(with(R"(, {"directionName": "N", "room": "pit"})", "") == "go N");
  CHECK(with("", own_action(R"("n")")) == "n");
  CHECK(with("", own_action(R"("go n")")) == "go n");
  CHECK(with("", own_action(R"("nod")") + R"("commandSynonyms": {"n": "nod"})") == "nod");
  CHECK(Playing{hall_with(R"("directions": [{"directionName": "up", "room": "hall"}])")}.does(
            "u. g") == "go up; go up");
}

TEST_CASE("a phrase answers to synonyms, articles, aliases and a command's other words") {
  const std::string world = hall_of_items(R"({"name": "cave troll", "aliases": ["brute"]})",
                                          own_action(R"("kill cave troll", "examine sky")") +
                                              R"("commandSynonyms": {"do in": "kill"})");
  for (const std::string line : {"KILL the cave troll.", "do in cave troll", "kill troll",
                                 "do in the brute", "x sky", "look at the sky"}) {
    CHECK_MESSAGE(Playing{world}.type(line) == "Mine.\n", line);
  }
}

TEST_CASE("a phrase that spells a built-in action stands in however that is worded") {
  const std::string world = hall_with(
      R"("items": ["cream cake", "troll"], "directions": [{"directionName": "up", "room": "pit"}])",
      own_action(R"("go up", "take cream cake", "use cream cake with troll")") +
          R"("commandSynonyms": {"give": "use"})");
  for (const std::string line : {"u", "walk up", "grab cake", "use troll with cake",
                                 "give cake to troll", "give the troll my cake"}) {
    CHECK_MESSAGE(Playing{world}.type(line) == "Mine.\n", line);
  }
}

TEST_CASE("a world's verb is known even where it does nothing") {
  Playing play{hall_of_items(R"("candle")",
                             own_action(R"("vex troll", "kill troll")", R"({"inRoom": "pit"})"))};
  CHECK(play.type("vex troll") == "You can't do that here and now.\n");
  CHECK(play.type("kill troll") == "You can't do that here and now.\n");
  CHECK(play.type("vex candle") == "That gets you nowhere.\n");
  CHECK(play.type("vex floor with candle") == "That gets you nowhere.\n");
  CHECK(play.type("vex time") == "I don't understand 'vex time'\n");
  CHECK(play.type("irk candle") == "I don't understand 'irk candle'\n");
}

TEST_CASE("a line that is refused, unknown or only shows something takes no time") {
  Playing play{hall_of_items(R"({"name": "fuse", "stages": ["Long.", "Short."]})")};
  const Scene before = play.game().observe();
  for (const char* line : {"dance", "go up", "take moon", "look", "x fuse", "i", "help", ""}) {
    play.type(line);
    CHECK(play.game().observe() == before);
  }
  CHECK(play.type("wait") == "Time passes.\nShort.\n");
}

TEST_CASE("every legal action has a spelling that means it, whatever the names") {
  const std::string world = hall_with(R"(
      "items": ["key", "Key", "the key", "all", "up", "a\u001bb", "x with y", "#1"],
      "directions": [{"directionName": "take key", "room": "yard"},
                     {"directionName": "wait", "room": "yard"},
                     {"directionName": "quit", "room": "pit"}])");
  const auto actions = Playing{world}.game().legal_actions();
  CHECK(actions.size() == 12);
  for (const Action& action : actions) {
    Playing play{world};
    CHECK(play.does(play.interpreter().spell(action)) == plain_spelling(action));
  }
}

TEST_CASE("a world's phrase that comes too early writes no file") {
  Playing play{hall_of_items(R"("rope")", own_action(R"("save princess")", R"({"held": "rope"})"))};
  CHECK_FALSE(play.interpreter().answer({"save princess"}).save_as);
  CHECK(play.interpreter().answer({"save mine"}).save_as == "mine");
}

TEST_CASE("'me' is the player, unless something has just that name") {
  Playing play{hall_with(R"("items": [{"name": "mead", "useText": "Sweet."}, "eat me cake"])")};
  CHECK(play.type("x me") == "You look much as you always do.\n");
  CHECK(play.does("use me").empty());
  CHECK(play.type("drop myself") == "That gets you nowhere.\n");
  CHECK(play.does("take mead") == "take mead");
  CHECK(Playing{hall_with(R"("items": ["Me"])")}.does("take me") == "take Me");
}

TEST_CASE("a refusal says which of two like things is not held") {
  Playing play{hall_with(R"("items": [{"name": "potion", "aliases": ["flask", "red potion"]},
                                      {"name": "potion", "aliases": ["flask", "blue potion"]}])")};
  play.type("take red potion");
  CHECK(play.type("drop blue potion") == "You are not carrying any blue potion.\n");
  CHECK(play.type("drop blue") == "You are not carrying any blue potion.\n");
}

TEST_CASE("a plural is content with the one thing that the verb can apply to") {
  Playing play{hall_with(R"("items": ["brass key", "iron key"])")};
  play.type("take brass key");
  SUBCASE("take") { CHECK(play.does("take keys") == "take iron key"); }
  SUBCASE("drop") { CHECK(play.does("drop keys") == "drop brass key"); }
  CHECK(play.type("x lamps") == "There are no lamps here.\n");
}

TEST_CASE("an adjective is let pass before a thing in hand, unless something contradicts it") {
  const auto drop = [](const std::string& held, const std::string& here, const std::string& name) {
    return Playing{hall_with("\"items\": [" + here + "]", R"("player": {"items": [)" + held + "]}")}
        .does("drop " + name);
  };
  CHECK(drop(R"("sword")", "", "the elvish sword") == "drop sword");
  CHECK(drop(R"("sword")", "", "other sword").empty());
  CHECK(drop(R"("sword")", R"("rusty sword")", "elvish sword").empty());
  CHECK(drop(R"("rusty sword")", "", "elvish sword").empty());
  CHECK(drop(R"({"name": "sword", "aliases": ["rusty sword"]})", "", "elvish sword").empty());
}

TEST_CASE("what an item's description speaks of can be looked at") {
  Playing play{
      hall_with(R"("items": [{"name": "biscuit", "description": "The last in the tin."}])")};
  CHECK(play.type("x tin") == "You notice nothing more about that.\n");
  CHECK(play.does("take tin").empty());
}

TEST_CASE("a number answers the question of which") {
  Playing play{hall_with(R"("items": ["brass key", "iron key"])")};
  play.type("take key");
  SUBCASE("one of them") { CHECK(play.does("2") == "take iron key"); }
  SUBCASE("too high") { CHECK(play.does("3").empty()); }
}

}  // namespace dungeon::adventure
