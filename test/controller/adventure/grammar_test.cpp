#include "adventure/parsing/grammar.hpp"

#include <sstream>

#include <doctest/doctest.h>

#include "adventure/action_text.hpp"
#include "controller/adventure/playing.hpp"
#include "support/files.hpp"

namespace dungeon::adventure {
namespace {

bool is_not_understood(const std::string& text) { return text.starts_with("I don't understand"); }

}  // namespace

TEST_CASE("the plain spelling of every standard verb is read as that verb") {
  for (const Verb& verb : standard_verbs) {
    const bool has_thing = verb.thing != Need::none;
    const bool has_words = verb.words != Words::none;
    action::Do deed{std::string{verb.name}, has_thing ? "cat" : "",
                    verb.second != Need::none ? "dog" : "", has_words ? "fish" : ""};
    const auto is_read_back = [&] {
      return std::ranges::any_of(parse_as_written(plain_spelling(deed)), [&](const Sentence& it) {
        return it.meaning.is(verb.id) && it.thing_typed == deed.item &&
               it.other_typed == deed.second && it.words == deed.words && it.missing == Slot::none;
      });
    };
    CHECK_MESSAGE(is_read_back(), plain_spelling(deed));
    if (verb.last_is_optional) {
      (deed.second.empty() ? deed.item : deed.second).clear();
      CHECK_MESSAGE(is_read_back(), plain_spelling(deed));
    }
  }
}

TEST_CASE("nine in ten of the commands of classic walkthroughs are understood") {
  std::istringstream lines{test::read_file("test/controller/adventure/walkthrough_commands.txt")};
  Playing play{hall_with("")};
  int count = 0;
  int understood = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('#')) {
      play.type("");
      ++count;
      understood += is_not_understood(play.type(line)) ? 0 : 1;
    }
  }
  CHECK(count > 400);
  CHECK(understood * 10 >= count * 9);
}

TEST_CASE("nonsense gets the fixed line and nothing more") {
  Playing play{hall_with(R"("items": ["key", "lance"])")};
  for (const std::string line :
       {"dance", "xyzzy", "plugh", "asdf qwer", "frobnicate the key", "key", "foo, bar", "foo. bar",
        "foo and bar", "the", "then", "42", "...", ",", "please", "wait key", "dance with key"}) {
    CHECK(play.type(line) == "I don't understand '" + line + "'\n");
  }
}

TEST_CASE("a verb with no meaning gets a stock reply, is not ok, and takes no time") {
  Playing play{hall_with(R"("items": ["anvil", "rope"])")};
  const std::vector<std::pair<std::string, std::string>> replies{
      {"kick the anvil", "Attacking the anvil would not help.\n"},
      {"turn the anvil off", "You find no way to switch off the anvil.\n"},
      {"look underneath anvil", "You find nothing under the anvil.\n"},
      {"tie rope to anvil", "Tying the rope would not help.\n"},
      {"gently rub the marble floor", "You rub the marble floor, to no effect.\n"},
      {"kiss me", "You think better of kissing yourself.\n"},
      {"anvil, go north", "You get no help from the anvil.\n"},
      {"inflate anvil", "That gets you nowhere.\n"},
      {"pray", "If anyone hears, they give no sign.\n"},
      {"kick moon", "There is no moon here.\n"},
      {"move rug", "There is no rug here.\n"},
      {"tie rope to moon", "There is no moon here.\n"},
      {"robot, go north", "There is no robot here.\n"},
      {"tell robot \"go east\"", "There is no robot here.\n"},
      {"tell robot go east", "There is no robot here.\n"},
      {"kick lamps", "There are no lamps here.\n"},
      {"kick compass", "There is no compass here.\n"},
      {"fix anvil", "You find no way to mend the anvil.\n"},
      {"fix rope to anvil", "Tying the rope would not help.\n"},
      {"hug anvil", "You think better of hugging the anvil.\n"},
      {"sign rope", "Signing the rope would not help.\n"},
      {"sign form", "There is no form here.\n"},
      {"enter crack", "There is no crack here.\n"},
      {"enter 1234", "Nothing here is waiting for a code.\n"},
      {"pry up floor", "You find no way to open the floor.\n"},
      {"show rope to anvil", "Showing the rope gets you no response.\n"},
      {"search the room", "You find nothing more here.\n"},
      {"read about bell", "You have nothing to look that up in.\n"},
      {"bye", "You say goodbye. To leave the game, type 'quit'.\n"},
  };
  for (const auto& [line, text] : replies) {
    const Answer answer = play.interpreter().answer({line});
    CHECK(answer.text == text);
    CHECK_FALSE(answer.ok);
    CHECK(events_in<Event>(answer).size() == 1);
  }
  CHECK(play.session().turn() == 0);
}

TEST_CASE("the commands of other games do their job or say how it is done here") {
  Playing play{hall_with(R"("directions": [{"directionName": "up", "room": "yard"}])")};
  CHECK(play.type("exits") == "From here, you can go: up\n");
  CHECK(play.type("score") == "This world keeps no score.\n");
  CHECK(play.type("restore").find("dungeon resume") != std::string::npos);
  CHECK(play.type("restart").starts_with("To start again"));
  CHECK(play.type("brief") == play.type("verbose"));
}

TEST_CASE("completion offers the verbs of the table") {
  Playing play{hall_with(R"("items": ["key"])")};
  CHECK(play.interpreter().completions("unti") == std::vector<std::string>{"key", "untie"});
}

}  // namespace dungeon::adventure
