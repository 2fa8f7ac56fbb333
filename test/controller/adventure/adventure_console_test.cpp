// Only public headers are used here, as in a program outside the project.
#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <doctest/doctest.h>

#include "dungeon/dungeon.hpp"

namespace dungeon {
namespace {

using Prompting = AdventureConsoleController::Prompting;

World cabin() {
  return load_world(R"({"style": "compact", "startingRoom": "cabin", "endingRoom": "shore",
    "rooms": [{"name": "cabin", "description": "Snug.", "items": ["oar", "map"],
               "directions": [{"directionName": "east", "room": "shore"}]},
              {"name": "shore", "description": "Wet."}]})")
      .world.value();
}

constexpr std::string_view cabin_opening = "[cabin] Snug.\nYou see: oar, map\nExits: east\n";

/// What is printed after the opening.
std::string cabin_answers(const std::string& typed, Prompting prompting = Prompting::echo) {
  Adventure game{cabin()};
  std::istringstream input{typed};
  std::ostringstream output;
  AdventureConsoleController{input, output, prompting}.play(game);
  REQUIRE(output.str().starts_with(cabin_opening));
  return output.str().substr(cabin_opening.size());
}

bool has_control_byte(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char byte) {
    return (byte < 0x20 && byte != '\n' && byte != '\t') || byte == 0x7F;
  });
}

}  // namespace

TEST_CASE("a program adds a room, a command and a synonym") {
  const LoadedWorld larger = WorldBuilder{cabin()}
                                 .add_room("loft", "Low.")
                                 .add_exit("cabin", "up", "loft")
                                 .add_exit("loft", "down", "cabin")
                                 .add_item("loft", "net", "Torn.")
                                 .add_item("loft", "cork")
                                 .build();
  Adventure game{larger.world.value()};
  std::istringstream input{"scramble up\nLoot Quickly\nswipe\n"};
  std::ostringstream output;
  AdventureConsoleController console{input, output};
  console.add_command({{"loot"}, "Take everything", [](AdventureCommandContext& context) {
                         context.say("Looting: " + std::string{context.argument()});
                         for (const auto& item : context.adventure().observe().items) {
                           const adventure_event::Taken taken{item.name, item.description};
                           CHECK(context.perform(adventure_action::Take{item.name}).events ==
                                 std::vector<AdventureEvent>{taken});
                         }
                       }});
  console.add_synonym("scramble", "go");
  console.add_synonym("swipe", "loot");
  console.play(game);

  CHECK(output.str() ==
        "[cabin] Snug.\nYou see: oar, map\nExits: east, up\n"
        "> scramble up\n[loft] Low.\nYou see: net, cork\nExits: down\n"
        "> Loot Quickly\nLooting: Quickly\nYou take the net. Torn.\nYou take the cork.\n"
        "> swipe\nLooting: \n");
  CHECK(game.observe().inventory.size() == 2);
}

TEST_CASE("an added command is in help, and may replace any word but quit") {
  Adventure game{cabin()};
  std::istringstream input{"help\nlook\nquit\n"};
  std::ostringstream output;
  AdventureConsoleController console{input, output};
  console.add_command({{"look", "quit"}, "Squint", [](auto& context) { context.say("Blurry."); }});
  console.play(game);
  CHECK(output.str().find("Squint\n") != std::string::npos);
  CHECK(output.str().ends_with("> look\nBlurry.\n> quit\nGoodbye.\n"));
}

TEST_CASE("a command or synonym that could never work is refused") {
  std::stringstream stream;
  AdventureConsoleController console{stream, stream};
  const auto nothing = [](AdventureCommandContext&) {};
  CHECK_THROWS_AS(console.add_command({{"sing"}, "", {}}), std::invalid_argument);
  CHECK_THROWS_AS(console.add_command({{}, "", nothing}), std::invalid_argument);
  CHECK_THROWS_AS(console.add_command({{" "}, "", nothing}), std::invalid_argument);
  CHECK_THROWS_AS(console.add_synonym("", "go"), std::invalid_argument);
  CHECK_THROWS_WITH(console.add_synonym("hum", "sing"), "no command starts with 'sing'");
}

TEST_CASE("lines are echoed, or at a terminal prompted for") {
  CHECK(cabin_answers("").empty());
  CHECK(cabin_answers("wait") == "> wait\nTime passes.\n");
  CHECK(cabin_answers("wait\n", Prompting::prompt) == "> Time passes.\n> \n");
}

TEST_CASE("play stops at a win, a quit or the end of input, and reads no further") {
  for (const auto& [typed, status] :
       {std::pair{"east\nrest", Status::won}, std::pair{"quit\nrest", Status::quit}}) {
    Adventure game{cabin()};
    std::istringstream input{typed};
    std::ostringstream output;
    AdventureConsoleController{input, output}.play(game);
    CHECK(game.status() == status);
    CHECK(std::string(std::istreambuf_iterator{input}, {}) == "rest");
  }
  Adventure game{cabin()};
  std::istringstream nothing;
  std::ostringstream output;
  AdventureConsoleController{nothing, output}.play(game);
  CHECK(game.status() == Status::quit);
}

TEST_CASE("CRLF and a byte-order mark change nothing") {
  CHECK(cabin_answers("\xEF\xBB\xBFtake oar\r\neast\r\n") == cabin_answers("take oar\neast\n"));
}

TEST_CASE("a line of 64 KiB is read, and a longer one is skipped") {
  const std::string longest = "wait" + std::string(64 * 1024 - 4, ' ');
  CHECK(cabin_answers(longest + '\n').ends_with("\nTime passes.\n"));
  CHECK(cabin_answers(longest + " \nwait\n") ==
        "> \nThat line is over 64 KiB long, so it was skipped.\n> wait\nTime passes.\n");
}

TEST_CASE("a blank line and one that is not UTF-8 are answered, and play goes on") {
  CHECK(cabin_answers(" \t\n") == ">  \t\nType a command, or 'help' for a list.\n");
  CHECK(cabin_answers("take \xFF\nwait\n") ==
        "> take \uFFFD\nThat line is not UTF-8 text, so it was skipped.\n> wait\nTime passes.\n");
}

TEST_CASE("no typed byte reaches the output as a control character, or ends the game") {
  std::string typed;
  for (const std::string verb : {"", "go ", "take ", "use oar with ", "x ", "enter ", "pick "}) {
    for (int byte = 0; byte < 256; ++byte) {
      typed += verb + "{q" + static_cast<char>(byte) + "q} up\n";
    }
  }
  const std::string answers = cabin_answers(typed + "take \u009B2J\neast\n");
  CHECK_FALSE(has_control_byte(answers));
  CHECK(answers.find("\u009B") == std::string::npos);
  CHECK(answers.ends_with("You win!\n"));
}

TEST_CASE("no text of a world reaches the output as a control character") {
  const LoadedWorld loaded = load_world(R"({"style": "compact", "startingRoom": "a\u001b",
    "rooms": [{"name": "a\u001b", "description": "\u001b[2J {0} {",
      "items": [{"name": "b\u0007", "description": "\u001b", "useText": "\u001b",
                 "stages": ["\u001b", "\u007f"]}],
      "directions": [{"directionName": "c\u0008", "room": "a\u001b", "unlockCode": "1",
                      "lockedText": "\u001b"}]}],
    "customActions": [{"phrases": "end", "cases": {"then": [{"say": "\u001b"}, {"win": true}]}}]})");
  Adventure game{loaded.world.value()};
  std::istringstream input{"help\nx b\ntake b\ni\nuse b\ngo c\nuse b with c\n1\ngo c\nend\n"};
  std::ostringstream output;
  AdventureConsoleController{input, output}.play(game);
  CHECK(game.status() == Status::won);
  CHECK_FALSE(has_control_byte(output.str()));
  CHECK(output.str().starts_with("[a\uFFFD] \uFFFD[2J {0} {\n"));
}

TEST_CASE("a game and a controller are values that can be assigned") {
  Adventure game{cabin()};
  const Adventure opening = game;
  CHECK(game.apply(adventure_action::Take{"oar"}).accepted);
  CHECK(game.legal_actions() != opening.legal_actions());
  game = opening;
  CHECK(game.observe() == opening.observe());
  CHECK(game.world().text() == cabin().text());

  std::istringstream input{"row east"};
  std::ostringstream output;
  AdventureConsoleController first{input, output};
  first.add_synonym("row", "go");
  AdventureConsoleController second{std::move(first)};
  first = std::move(second);
  first.play(game);
  CHECK(game.status() == Status::won);
}

}  // namespace dungeon
