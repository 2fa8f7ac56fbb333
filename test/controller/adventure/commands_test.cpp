#include <doctest/doctest.h>

#include "controller/adventure/playing.hpp"

namespace dungeon::adventure {
namespace {

std::string furnished_hall(std::string_view world = "") {
  return hall_with(R"(
    "items": [{"name": "key", "description": "Small."}, "coin",
              {"name": "bun", "useText": "Tasty.", "usedUp": true},
              {"name": "anvil", "fixedInPlace": true}],
    "directions": [
      {"directionName": "North", "room": "yard"},
      {"directionName": "down", "room": "pit"},
      {"directionName": "East", "room": "end", "enabled": false, "validKeyNames": ["key"]},
      {"directionName": "West", "room": "yard", "unlockCode": "0451", "lockedText": "A keypad."}])",
                   world);
}

}  // namespace

TEST_CASE("every way to word a move") {
  for (const std::string line : {"go North", "walk north", "move north", "north", "n", "go n",
                                 "  GO   NORTH ", "go to the north", "go north."}) {
    CHECK_MESSAGE(Playing{furnished_hall()}.does(line) == "go North", line);
  }
  CHECK(Playing{furnished_hall()}.does("go downstairs") == "go down");
}

TEST_CASE("each compass abbreviation finds its own exit") {
  const std::vector<std::pair<std::string, std::string>> points{
      {"n", "North"},       {"s", "South"},      {"e", "East"},        {"w", "West"},
      {"ne", "North East"}, {"nw", "northwest"}, {"se", "South-East"}, {"sw", "SouthWest"},
      {"u", "Up"},          {"d", "Down"}};
  std::string exits;
  for (const auto& point : points) {
    exits += R"({"room": "yard", "directionName": ")" + point.second + "\"},";
  }
  for (const auto& [letters, name] : points) {
    CHECK(Playing{hall_with("\"directions\": [" + exits + "]")}.does(letters) == "go " + name);
  }
}

TEST_CASE("north is not taken for a part of north east") {
  Playing play{hall_with(R"("directions": [{"directionName": "North East", "room": "yard"}])")};
  CHECK(play.type("go north") == "I can't go north\n");
}

TEST_CASE("a locked exit says so") {
  Playing play{furnished_hall()};
  CHECK(play.type("east") == "The way East is locked.\n");
  CHECK(play.type("west") == "The way West is locked. A keypad.\n");
  CHECK(play.room() == "hall");
}

TEST_CASE("back needs a room before, and an open exit to it") {
  Playing play{furnished_hall()};
  CHECK(play.type("back") == "You have not been anywhere else yet.\n");
  play.type("north");
  CHECK(play.does("back") == "go south");
  CHECK(play.does("go back") == "go North");
  play.type("south");
  play.type("down");
  CHECK(play.type("back") == "No exit leads back from here.\n");
}

TEST_CASE("every way to word taking and dropping") {
  Playing play{furnished_hall()};
  for (const std::string line :
       {"take key", "pickup key", "pick up key", "grab key", "get the key", "pick the key up"}) {
    CHECK_MESSAGE(play.does(line) == "take key", line);
    CHECK(play.does("drop key") == "drop key");
  }
  for (const std::string line : {"put down key", "put my key down"}) {
    play.type("take key");
    CHECK_MESSAGE(play.does(line) == "drop key", line);
  }
}

TEST_CASE("what cannot be taken or dropped is refused with the cause") {
  Playing play{furnished_hall()};
  CHECK(play.type("take the sword") == "There is no sword here.\n");
  CHECK(play.type("take anvil") == "You can't take the anvil with you.\n");
  CHECK(play.type("take marble floor") == "That is not something you can take.\n");
  CHECK(play.type("drop key") == "You are not carrying any key.\n");
  play.type("take key");
  CHECK(play.type("take key") == "You already have the key.\n");
}

TEST_CASE("a command without its name asks for it") {
  Playing play{furnished_hall()};
  CHECK(play.type("go") == "Go where?\n");
  CHECK(play.type("take") == "Take what?\n");
  CHECK(play.type("drop") == "Drop what?\n");
  CHECK(play.type("use") == "Use what?\n");
  CHECK(play.type("enter") == "Enter what?\n");
  CHECK(play.type("unlock east") == "With what? Try 'use ITEM with East'.\n");
}

TEST_CASE("every way to word unlocking") {
  for (const std::string line :
       {"use key with East", "use the key on e", "use key east", "unlock east with key",
        "open the east door with the key", "use key in east gate"}) {
    Playing play{furnished_hall()};
    play.type("take key");
    CHECK_MESSAGE(play.does(line) == "use key with East", line);
  }
}

TEST_CASE("a door is the locked exit, even if the key is named after it") {
  for (const std::string line : {"unlock door with key", "use door key on the front door"}) {
    Playing play{hall_with(R"("directions": [{"directionName": "up", "room": "yard"},
        {"directionName": "in", "room": "end", "enabled": false, "validKeyNames": ["door key"]}])",
                           R"("player": {"items": ["door key"]})")};
    CHECK(play.does("use key with south door").empty());
    CHECK_MESSAGE(play.does(line) == "use door key with in", line);
  }
}

TEST_CASE("using one thing with another, to no effect, takes no turn") {
  Playing play{furnished_hall()};
  play.type("take coin");
  CHECK(play.type("use coin with east") == "You can't unlock the way East with the coin.\n");
  CHECK(play.type("use coin on anvil") == "Nothing comes of using the coin with the anvil.\n");
  CHECK(play.type("use coin on floor") == "Nothing comes of using the coin with the floor.\n");
  CHECK(play.type("use coin on moon") == "There is no moon here.\n");
  CHECK(play.does("use coin").empty());
}

TEST_CASE("use says the item's own text") {
  Playing play{furnished_hall()};
  CHECK(play.type("use bun") == "Tasty.\n");
  CHECK(play.does("use bun").empty());
}

TEST_CASE("every way to word a code") {
  for (const std::string line :
       {"enter 0451", "type 0451", "dial 0451", "enter code 0451", "0451"}) {
    Playing play{furnished_hall()};
    CHECK(play.type("enter 451") == "That is not the right code.\n");
    CHECK_MESSAGE(play.type(line) == "The code is right. The way West is open.\n", line);
  }
}

TEST_CASE("looking shows the room, an item, an exit or scenery, and takes no turn") {
  Playing play{furnished_hall()};
  for (const std::string line : {"look", "l", "view", "examine", "look around"}) {
    CHECK(play.type(line) ==
          "A hall with a marble floor.\nYou can see a key, coin, bun, and anvil here.\n"
          "From here, you can go: North, down, East, or West\n");
    CHECK(play.does(line).empty());
  }
  for (const std::string line : {"examine key", "look at the key", "x key", "read key"}) {
    CHECK(play.type(line) == "Small.\n");
  }
  CHECK(play.type("examine coin") == "You see nothing special about the coin.\n");
  CHECK(play.type("look west") == "The way West is locked. A keypad.\n");
  CHECK(play.type("examine floor") == "You notice nothing more about that.\n");
  CHECK(play.type("examine moon") == "There is no moon here.\n");
}

TEST_CASE("inventory, wait and quit") {
  Playing play{furnished_hall()};
  CHECK(play.type("inventory") == "You are carrying nothing.\n");
  play.type("take coin");
  CHECK(play.type("i") == "You are carrying a coin.\n");
  CHECK(play.does("wait") == "wait");
  CHECK(play.interpreter().answer({"quit"}).quit);
  CHECK(play.interpreter().answer({" EXIT "}).quit);
  CHECK(play.type("quit the hall") == "I don't understand 'quit the hall'\n");
}

TEST_CASE("help lists what is valid here and now") {
  Playing play{furnished_hall()};
  const auto help_has = [&](std::string_view words) {
    return play.type("help").find(words) != std::string::npos;
  };
  CHECK(help_has("Take an exit: North, down\n"));
  CHECK(help_has("Pick something up: key, coin, bun\n"));
  CHECK(help_has("Use something: bun\n"));
  CHECK(help_has("enter CODE"));
  CHECK_FALSE(help_has("drop"));
  CHECK_FALSE(help_has("  back"));
  CHECK_FALSE(help_has("with EXIT"));

  play.type("take coin");
  play.type("north");
  CHECK(help_has("Put something down: coin\n"));
  CHECK(help_has("  back"));
  CHECK_FALSE(help_has("take ITEM"));
  CHECK_FALSE(help_has("enter CODE"));
}

TEST_CASE("help gives away no code, key or phrase") {
  const std::string world = furnished_hall(R"("commandSynonyms": {"plugh": "xyzzy"},
      "customActions": [{"phrases": ["xyzzy"], "cases": [{"then": [{"win": true}]}]}])");
  const auto unlock_line = [&](const std::string& held) {
    Playing play{world};
    play.type("take " + held);
    for (const std::string secret : {"0451", "xyzzy", "plugh"}) {
      CHECK((play.type("help") + play.type("help all")).find(secret) == std::string::npos);
    }
    const std::string help = play.type("help");
    const std::size_t start = help.find("use ITEM with EXIT");
    return help.substr(start, help.find('\n', start) - start);
  };
  CHECK(unlock_line("key") == "use ITEM with EXIT  Try a key on a locked exit: East, West");
  CHECK(unlock_line("coin") == unlock_line("key"));
}

TEST_CASE("help all lists every built-in word") {
  const std::string help = Playing{hall_with("")}.type("help all");
  const CommandTable commands;
  for (const std::string_view known : commands.words()) {
    const std::string word{known};
    const auto listed = [&](const char* before, const char* after) {
      return help.find(before + word + after) != std::string::npos;
    };
    const bool found = listed("(", ",") || listed(" ", ",") || listed(" ", ")") ||
                       listed("(", ")") || listed(" ", "\n");
    CHECK_MESSAGE(found, word);
  }
}

TEST_CASE("the rarer ways to word a command") {
  Playing play{
      hall_with(R"("items": ["key"], "directions": [{"directionName": "shed", "room": "yard"}])")};
  CHECK(play.type("unlock") == "Unlock what? Try 'use ITEM with EXIT'.\n");
  CHECK(play.type("use moon with key") == "You are not carrying any moon.\n");
  CHECK(play.does("enter shed") == "go shed");
  CHECK(play.does("back flip").empty());
}

}  // namespace dungeon::adventure
