#include <doctest/doctest.h>
#include <fmt/format.h>

#include "model/adventure/small_game.hpp"

namespace dungeon::adventure {
namespace {

const action::Phrase try_it{"try"};

/// A coin lies in each room and one is held; a gem is in the yard; a ring is spare. `try` has these
/// cases, and `raise` and `lower` set and clear the flag `f`.
Engine game_with_cases(std::string_view cases, std::string_view phrase = "try") {
  return small_game(R"("coin", "key", {"name": "fuse", "stages": ["1", "2", "3"]})",
                    fmt::format(R"("player": {{"items": ["coin"]}}, "spareItems": ["ring"],
      "customActions": [{{"phrases": ["{}"], "cases": [{}]}},
        {{"phrases": ["raise"], "cases": [{{"then": [{{"setFlag": "f"}}]}}]}},
        {{"phrases": ["lower"], "cases": [{{"then": [{{"clearFlag": "f"}}]}}]}},
        {{"phrases": ["snuff"], "cases": [{{"then": [{{"remove": "fuse"}}]}}]}}])",
                                phrase, cases),
                    R"("coin", "gem")");
}

Engine game_with_effects(std::string_view effects) {
  return game_with_cases(fmt::format(R"({{"then": [{}]}})", effects));
}

/// 'y' or 'n' for whether the condition holds, at the start and after each action. Its opposite is
/// checked on the way.
std::string truth_of(std::string_view condition, std::initializer_list<Action> actions) {
  constexpr std::string_view one_case = R"({{"if": [{}], "then": [{{"say": "Yes."}}]}})";
  Engine plain = game_with_cases(fmt::format(one_case, condition));
  Engine opposite =
      game_with_cases(fmt::format(one_case, fmt::format(R"({{"not": {}}})", condition)));
  std::string truth;
  const auto note = [&] {
    truth += plain.accepts(try_it) ? 'y' : 'n';
    CHECK(opposite.accepts(try_it) != plain.accepts(try_it));
  };
  note();
  for (const Action& action : actions) {
    play(plain, action);
    play(opposite, action);
    note();
  }
  return truth;
}

std::string first_said(const std::vector<Event>& events) {
  return std::get<event::Said>(events.at(0)).text;
}

}  // namespace

TEST_CASE("each condition, and its opposite") {
  using action::Drop, action::EnterCode, action::Go, action::Phrase, action::Take, action::Wait;
  CHECK(truth_of(R"({"inRoom": "yard"})", {Go{"north"}, Go{"south"}}) == "nyn");
  CHECK(truth_of(R"({"here": "key"})", {Take{"key"}, Drop{"key"}, Go{"north"}}) == "ynyn");
  CHECK(truth_of(R"({"held": "key"})", {Take{"key"}, Drop{"key"}}) == "nyn");
  CHECK(truth_of(R"({"item": "fuse", "atStage": 2})", {Wait{}, Go{"north"}, Go{"south"}, Wait{}}) ==
        "nyyyn");
  CHECK(truth_of(R"({"item": "fuse", "atStage": 1})", {Phrase{"snuff"}}) == "yn");
  CHECK(truth_of(R"({"exitOpen": {"room": "hall", "direction": "up"}})", {EnterCode{"ab 1"}}) ==
        "ny");
  CHECK(truth_of(R"({"flag": "f"})", {Phrase{"raise"}, Phrase{"raise"}, Phrase{"lower"}}) ==
        "nyyn");
}

TEST_CASE("the first case whose conditions all hold is taken") {
  Engine game = game_with_cases(R"(
      {"if": [{"inRoom": "hall"}, {"flag": "f"}], "then": [{"say": "Both."}]},
      {"if": [{"inRoom": "hall"}], "then": [{"say": "One."}]})");
  CHECK(first_said(play(game, try_it)) == "One.");
  play(game, action::Phrase{"raise"});
  CHECK(first_said(play(game, try_it)) == "Both.");
  play(game, action::Go{"north"});
  CHECK(refusal_of(game, try_it) == event::Refused::Reason::not_now);
  CHECK(refusal_of(game, action::Phrase{"dance"}) == event::Refused::Reason::not_now);
}

TEST_CASE("actions that share a phrase are tried in file order") {
  Engine game = game_with_cases(R"({"if": [{"flag": "f"}], "then": [{"say": "Up."}]})", "raise");
  play(game, action::Phrase{"raise"});
  CHECK(game.value(static_cast<VariableId>(game.definition().exits.size())) == 1);
  CHECK(first_said(play(game, action::Phrase{"raise"})) == "Up.");
}

TEST_CASE("remove takes what is held, then what is here, then what is elsewhere") {
  Engine game = game_with_effects(R"({"remove": "coin"})");
  play(game, try_it);
  CHECK(summary(game) == "hall: coin key fuse[2] |");
  play(game, try_it);
  CHECK(summary(game) == "hall: key fuse[3] |");
  CHECK(play(game, try_it).empty());  // The player does not see it go.
  play(game, try_it);
  play(game, action::Go{"north"});
  CHECK(summary(game) == "yard: gem |");
}

TEST_CASE("give hands over what is here, spare or elsewhere") {
  Engine game = game_with_effects(R"({"give": "fuse"}, {"give": "ring"}, {"give": "gem"})");
  play(game, try_it);
  CHECK(summary(game) == "hall: coin key | coin fuse[2] ring gem");
  play(game, try_it);
  CHECK(summary(game) == "hall: coin key | coin fuse[3] ring gem");
}

TEST_CASE("place lays down what is held, spare or elsewhere") {
  Engine game = game_with_effects(R"({"place": "coin"}, {"place": "ring"}, {"place": "gem"})");
  play(game, try_it);
  CHECK(summary(game) == "hall: coin key fuse[2] coin ring gem |");
}

TEST_CASE("openExit opens any room's exit, and tells only of this room's") {
  Engine game = game_with_effects(R"({"openExit": {"room": "yard", "direction": "down"}},
                                     {"openExit": {"room": "hall", "direction": "east"}})");
  CHECK(std::get<event::Opened>(play(game, try_it).at(0)).exit == "east");
  CHECK(game.accepts(action::Go{"east"}));
  play(game, action::Go{"north"});
  CHECK(game.accepts(action::Go{"down"}));
}

TEST_CASE("moveTo moves the player, and later effects happen in the new room") {
  Engine game = game_with_effects(R"({"moveTo": "yard"}, {"place": "fuse"})");
  play(game, try_it);
  CHECK(summary(game) == "yard: coin gem fuse[1] | coin");
}

TEST_CASE("the first ending of a turn counts") {
  for (const auto& [effects, status] :
       {std::pair{R"({"win": true}, {"lose": true})", Status::won},
        std::pair{R"({"lose": true}, {"win": true})", Status::lost},
        std::pair{R"({"moveTo": "end"})", Status::won},
        std::pair{R"({"moveTo": "end"}, {"lose": true})", Status::lost}}) {
    Engine game = game_with_effects(effects);
    play(game, try_it);
    CHECK(game.status() == status);
  }
}

TEST_CASE("a phrase stands in for the built-in action that it spells, while a case holds") {
  Engine game =
      game_with_cases(R"({"if": [{"not": {"flag": "f"}}], "then": [{"say": "No."}]})", "go north");
  CHECK(first_said(play(game, action::Go{"north"})) == "No.");
  CHECK(game.observe().room == "hall");
  play(game, action::Phrase{"raise"});
  play(game, action::Go{"north"});
  CHECK(game.observe().room == "yard");
}

}  // namespace dungeon::adventure
