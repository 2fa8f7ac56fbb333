#include <algorithm>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "dungeon/model/adventure/adventure_session.hpp"
#include "model/adventure/loading/loading.hpp"
#include "model/adventure/small_game.hpp"

namespace dungeon::adventure {
namespace {

using Replies = std::vector<std::string>;
constexpr std::string_view version_3 = R"("formatVersion": 3)";

constexpr std::string_view toll_keeper = R"({"name": "Nan", "kind": "character",
  "on": {"yes": "That was not asked.", "talk to": {"then": "Crossing?", "replies": [
    {"reply": "Yes", "if": {"held": "coin"}, "then": {"moveTo": "end"}},
    {"reply": "Yes", "refuse": "Not without a coin."},
    {"reply": "No", "then": "Suit yourself."},
    {"reply": "Swordfish", "secret": true, "then": "Never heard of it."},
    {"reply": "Is it safe?", "once": true, "again": true, "then": "Can you swim?", "replies": [
      {"reply": "Like a fish", "then": {"give": "coin"}},
      {"reply": "Never mind", "again": false}]}]}}})";

Engine toll_game() {
  return small_game(toll_keeper, std::string{version_3} + R"(, "spareItems": "coin",
      "on": {"no": "The world's own."})");
}

std::string said_in(const std::vector<Event>& events) {
  std::string words;
  for (const Event& one : events) {
    const auto* said = std::get_if<event::Said>(&one);
    words += said != nullptr ? said->text : "";
  }
  return words;
}

std::string faults_in_3(std::string_view room) {
  return loading::diagnostics_of(loading::one_room(room, version_3));
}

}  // namespace

TEST_CASE("replies are offered, lead to more, come back and end") {
  Engine game = toll_game();
  CHECK(refusal_of(game, action::Phrase{"Is it safe?"}) == event::Refused::Reason::not_now);
  play(game, action::Do{"talk to", "Nan"});
  CHECK(game.observe().replies == Replies{"Yes", "No", "Is it safe?"});
  CHECK(refusal_of(game, action::Phrase{"Yes"}) == event::Refused::Reason::declined);
  play(game, action::Phrase{"Is it safe?"});
  CHECK(game.observe().replies == Replies{"Like a fish", "Never mind"});

  Engine rude = game;
  play(rude, action::Phrase{"Never mind"});
  CHECK(rude.observe().replies.empty());

  play(game, action::Phrase{"Like a fish"});
  CHECK(game.observe().replies == Replies{"Yes", "No"});
  CHECK(said_in(play(game, action::Do{"no"})) == "Suit yourself.");
  CHECK(game.observe().replies.empty());
  CHECK(said_in(play(game, action::Do{"no"})) == "The world's own.");
}

TEST_CASE("an offer outlasts other actions, but not a walk away") {
  Engine game = toll_game();
  play(game, action::Do{"talk to", "Nan"});
  play(game, action::Wait{});
  CHECK(std::ranges::count(game.legal_actions(), Action{action::Phrase{"No"}}) == 1);
  CHECK(std::ranges::count(game.legal_actions(), Action{action::Phrase{"Swordfish"}}) == 0);
  play(game, action::Go{"north"});
  play(game, action::Go{"south"});
  CHECK(game.observe().replies.empty());
}

TEST_CASE("a win by conversation is proved") {
  const AdventureSolution win = AdventureSession{toll_game().world()}.solve();
  CHECK(win.proved_shortest);
  CHECK(win.actions == std::vector<Action>{action::Do{"talk to", "Nan"},
                                           action::Phrase{"Is it safe?"},
                                           action::Phrase{"Like a fish"}, action::Phrase{"Yes"}});
}

TEST_CASE("what is said cycles with each saying, and a description with each turn") {
  Engine game =
      small_game(R"({"name": "bell", "description": ["It says", {"cycle": ["tick", "tock"]}],
      "on": {"ring": {"then": {"say": {"cycle": ["One.", "Two.", "Three."]}}}}})",
                 version_3);
  std::string heard;
  for (int round = 0; round < 4; ++round) {
    CHECK(game.observe().items[0].description == "It says tick");
    heard += said_in(play(game, action::Do{"ring", "bell"}));
    CHECK(game.observe().items[0].description == "It says tock");
    play(game, action::Wait{});
  }
  CHECK(heard == "One.Two.Three.One.");
}

TEST_CASE("scenery that has been held is listed, from version 3") {
  for (const std::string version : {"2", "3"}) {
    Engine game = small_game(R"({"name": "moss", "scenery": true, "fixedInPlace": false})",
                             R"("formatVersion": )" + version);
    CHECK(summary(game) == "hall: |");
    play(game, action::Take{"moss"});
    CHECK(play(game, action::Drop{"moss"})[0] == Event{event::Dropped{"moss", version == "2"}});
    CHECK(summary(game) == (version == "2" ? "hall: |" : "hall: moss |"));
  }
}

TEST_CASE("fixed scenery that was handed over is listed too") {
  Engine game =
      small_game(R"({"name": "moss", "scenery": true, "on": {"pull": {"then": {"give": "moss"}}}})",
                 R"("formatVersion": 3)");
  play(game, action::Do{"pull", "moss"});
  play(game, action::Drop{"moss"});
  CHECK(summary(game) == "hall: moss |");
}

TEST_CASE("what goes out of play leaves its loose contents, from version 3") {
  for (const std::string version : {"2", "3"}) {
    Engine game = small_game(R"({"name": "pie", "edible": true, "open": false, "items": ["ring"]},
        {"name": "box", "items": ["key", {"name": "hinge", "fixedInPlace": true}],
         "on": {"break": {"then": {"remove": "box"}}}})",
                             R"("formatVersion": )" + version);
    play(game, action::Take{"pie"});
    const std::vector<Event> eaten = play(game, action::Do{"eat", "pie"});
    CHECK((eaten.back() == Event{event::Spilled{"ring", "pie"}}) == (version == "3"));
    play(game, action::Do{"break", "box"});
    CHECK(summary(game) == (version == "2" ? "hall: |" : "hall: key | ring"));
  }
}

TEST_CASE("a world goes by its title, or else by its file") {
  const auto name_of = [](std::string_view fields, std::string_view path) {
    return load_world(loading::one_room("", fields), path).world.value().name();
  };
  CHECK(name_of("", "games/Old mill.JSON") == "Old mill");
  CHECK(name_of(R"("title": "Tale")", "mill.json") == "Tale");
  CHECK(name_of("", "") == "");
  CHECK(small_game("", R"("formatVersion": 3, "author": "Me")").world().author() == "Me");
}

TEST_CASE("an author can see the flags, counters and timers, and no other variable") {
  using enum NamedValue::Kind;
  AdventureSession game{
      small_game("", R"("formatVersion": 3, "timers": {"name": "Fuse", "turns": 2},
      "on": {"pray": {"once": true, "then": {"setFlag": "Blessed"}}},
      "counters": {"name": "oil", "start": 4, "max": 9})")
          .world()};
  game.apply(action::Do{"pray"});
  CHECK(game.named_values() ==
        std::vector<NamedValue>{{counter, "oil", 4}, {timer, "Fuse", -1}, {flag, "Blessed", 1}});
}

TEST_CASE("faults in the parts of version 3 have places and causes") {
  CHECK(faults_in_3(R"("on": {"pray": {"replies": ["Amen", {"then": {"give": "alms"}}]}})") ==
        "error at $.rooms[0].on.pray.replies[0]: expected an object with 'reply' for the player's "
        "words, and 'then', but found the text 'Amen'\n"
        "error at $.rooms[0].on.pray.replies[1].reply: this is missing; give the words that the "
        "player picks\n"
        "error at $.rooms[0].on.pray.replies[1].then.give: there is no item 'alms'");
  CHECK(faults_in_3(R"("on": {"pray": {"refuse": "No.", "replies": {"reply": "Why?"}}})") ==
        "error at $.rooms[0].on.pray.refuse: a refusal changes nothing, so it cannot go with "
        "'replies'");
  CHECK(faults_in_3(R"("description": {"cycle": []})") ==
        "error at $.rooms[0].description.cycle: this is empty; list the texts that take turns");
  CHECK(loading::diagnostics_of(
            loading::one_room(R"("on": {"pray": {"replies": []}})", R"("formatVersion": 2)")) ==
        "error at $.rooms[0].on.pray: a case has no 'replies' yet, as it needs format version 3; "
        "change "
        "\"formatVersion\" to 3");
}

}  // namespace dungeon::adventure
