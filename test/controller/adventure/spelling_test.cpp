#include <doctest/doctest.h>

#include "adventure/action_text.hpp"
#include "controller/adventure/playing.hpp"

namespace dungeon::adventure {
namespace {

/// A hall with a locked door, things to handle, and open exits that have these names.
std::string hall_with_exits_named(const std::vector<std::string>& names) {
  std::string exits;
  for (const std::string& name : names) {
    exits += R"({"directionName": ")" + name + R"(", "room": "pit"},)";
  }
  return hall_with(R"("items": ["cup"], "directions": [)" + exits + R"(
      {"directionName": "west", "room": "yard"},
      {"directionName": "east", "room": "yard", "validKeyNames": ["key"], "unlockCode": "42"}])",
                   R"("player": {"items": ["key", {"name": "bell", "useText": "Ding."}]},)");
}

void check_every_action_can_be_typed(const std::string& world) {
  std::vector<Action> actions = Playing{world}.game().legal_actions();
  actions.emplace_back(action::EnterCode{"42"});
  for (const Action& action : actions) {
    Playing play{world};
    const std::string line = play.interpreter().spell(action);
    CHECK_MESSAGE(play.does(line) == plain_spelling(action), line);
  }
}

}  // namespace

TEST_CASE("an action whose usual words are an exit's name is spelt another way") {
  std::vector<std::string> names{"take cup", "drop key", "use bell", "use key with east",
                                 "wait",     "enter 42", "go west"};
  check_every_action_can_be_typed(hall_with_exits_named(names));

  names.insert(names.end(), {"pickup cup", "put down key", "unlock east with key", "z", "type 42",
                             "walk west", "take #1"});
  check_every_action_can_be_typed(hall_with_exits_named(names));
}

TEST_CASE("a phrase with a control character is spelt printably, and can still be typed") {
  Playing play{hall_with(R"("items": [])", R"("customActions": [
      {"phrases": ["ring \u0007"], "cases": {"then": {"say": "Ding."}}}],)")};
  const std::string line = play.interpreter().spell(action::Phrase{"ring \a"});
  CHECK(line == "ring \uFFFD");
  CHECK(play.type(line) == "Ding.\n");
}

}  // namespace dungeon::adventure
