#include <doctest/doctest.h>

#include "controller/adventure/playing.hpp"
#include "dungeon/controller/adventure/taps.hpp"
#include "dungeon/model/restore.hpp"

namespace dungeon::adventure {
namespace {

std::string stall() {
  return hall_with(R"("items": ["pear", {"name": "Una", "kind": "character", "topics": {"*": "Eh?"},
      "on": {"talk to": {"then": "Well?", "replies": [
        {"reply": "Yes, no question", "then": "Good."},
        {"reply": "Is it ripe?", "again": true, "then": "Very."},
        {"reply": "Take it. Keep it", "then": "Thanks."},
        {"reply": "Exit", "then": "Bye."}]}}}],
      "directions": [{"directionName": "north", "room": "yard", "aliases": ["old cottage"]}])",
                   R"("formatVersion": 3, "title": "Market", "author": "The stallholders")");
}

constexpr std::string_view stall_replies =
    "1. Yes, no question\n2. Is it ripe?\n3. Take it. Keep it\n4. Exit\n";

}  // namespace

TEST_CASE("replies are shown with numbers, once for a line, for as long as they are on offer") {
  Playing play{stall()};
  const std::string replies{stall_replies};
  CHECK(play.type("talk to una") == "Well?\n" + replies);
  CHECK(play.type("wait. wait") == "Time passes.\nTime passes.\n" + replies);
  CHECK(play.type("look").ends_with("north\n" + replies));
  CHECK(play.type("wait. look").ends_with("north\n" + replies));
  CHECK(play.type("2") == "Very.\n" + replies);
  CHECK(play.type("1") == "Good.\n");
  CHECK(play.type("undo").ends_with("north\n" + replies));
}

TEST_CASE("a reply is picked by its number or its words") {
  const std::vector<std::pair<std::string, std::string>> picks{
      {"2", "Is it ripe?"},
      {"say 2", "Is it ripe?"},
      {"is it ripe", "Is it ripe?"},
      {"ripe", "Is it ripe?"},
      {"una, is it ripe?", "Is it ripe?"},
      {"yes", "Yes, no question"},
      {"y", "Yes, no question"},
      {"take it, keep it", "Take it. Keep it"},
      {"2. 4", "Is it ripe?; Exit"},
      {"take pear", "take pear"},
      {"take", ""},
      {"no", ""},
      {"it", ""},
      {"5", ""}};
  for (const auto& [line, done] : picks) {
    Playing play{stall()};
    play.type("talk to una");
    CHECK_MESSAGE(play.does(line) == done, line);
  }
  CHECK(Playing{stall()}.type("Is it ripe?") == "I don't understand 'Is it ripe?'\n");
}

TEST_CASE("replies have no numbers where a number means something else") {
  const auto quiz = [](const std::string& last, const std::string& more = "") {
    return hall_with(
        R"("items": {"name": "Una", "kind": "character", "on": {"talk to": {"replies": [
        {"reply": "40", "then": "Forty."}, {"reply": ")" +
            last + R"(", "then": "Last."}]}}})" + more,
        R"("formatVersion": 3)");
  };
  Playing clash{quiz("1")};
  CHECK(clash.type("talk to una").ends_with("- 40\n- 1\n"));
  CHECK(clash.does("2").empty());
  CHECK(clash.does("say 2").empty());
  CHECK(clash.type("say 1") == "Last.\n");
  Playing phrase{quiz("50", R"(, "on": {"2": "Ping."})")};
  CHECK(phrase.type("talk to una").ends_with("- 40\n- 50\n"));
  Playing plain{quiz("50")};
  CHECK(plain.type("talk to una").ends_with("1. 40\n2. 50\n"));
  CHECK(plain.type("2") == "Last.\n");
}

TEST_CASE("each reply has a tap and a listed line that pick it") {
  Playing play{stall()};
  play.type("talk to una");
  const Scene scene = play.session().observe();
  const std::vector<Tap> taps = taps_for(scene).replies;
  std::vector<std::string> picked;
  for (const std::string& line : play.interpreter().actions()) {
    picked.push_back(play.does(line));
    play.type("undo");
  }
  REQUIRE(taps.size() == 4);
  for (std::size_t i = 0; i < taps.size(); ++i) {
    CHECK(std::ranges::count(picked, scene.replies[i]) == 1);
    CHECK(play.does(taps[i].line) == scene.replies[i]);
    play.type("undo");
  }
}

TEST_CASE("an exit answers to its other names") {
  for (const std::string line : {"enter cottage", "go to the old cottage", "go into the cottage",
                                 "old cottage", "approach cottage"}) {
    CHECK_MESSAGE(Playing{stall()}.does(line) == "go north", line);
  }
  CHECK(Playing{stall()}.type("x cottage") == "The way north is open.\n");
}

TEST_CASE("a world with an author opens with its title and their name") {
  Playing play{stall()};
  CHECK(play.interpreter().opening().text.starts_with("Market, by The stallholders\n\nA hall"));
}

TEST_CASE("help comes in rows too") {
  const Answer answer = Playing{stall()}.interpreter().answer({"help"});
  REQUIRE(answer.help);
  CHECK(answer.help->rows.front().usage == "go EXIT");
  CHECK(answer.help->rows.front().meaning == "Take an exit: north");
  CHECK(answer.text.starts_with(answer.help->before + "  go EXIT "));
}

TEST_CASE("a resumed game goes on with its pronouns, its question and its hint") {
  const auto resumed = [](std::string_view before, std::string_view line) {
    Playing play{
        hall_with(R"("items": ["tin cup", "clay cup", "pin", "mop"],
                              "directions": [{"directionName": "out", "room": "end"}])",
                  R"("formatVersion": 2, "hints": [{"steps": ["Look about.", "Leave."]}])")};
    play.type(before);
    Restored restored = restore(play.session().save()).value();
    Interpreter later{restored.game};
    later.recall(play.interpreter().memory());
    return later.answer(line).text;
  };
  CHECK(resumed("x pin. wait", "take it") == "You take the pin.\n");
  CHECK(resumed("take pin and mop", "drop them") == "You drop the pin.\nYou drop the mop.\n");
  CHECK(resumed("take cup", "clay") == "You take the clay cup.\n");
  CHECK(resumed("wait", "again") == "Time passes.\n");
  CHECK(resumed("hint", "hint").find("Leave.") != std::string::npos);

  Playing stored{hall_holding("", R"("pin", "mop")")};
  stored.interpreter().recall("it 1 mop\nlater kind\nthem 99 broom\nit\n\nit 0 pin");
  CHECK(stored.does("take it") == "take pin");
}

}  // namespace dungeon::adventure
