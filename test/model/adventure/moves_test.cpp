#include "adventure/moves.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "adventure/action_text.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/scope.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "small_game.hpp"

namespace dungeon::adventure {
namespace {

/// Every verb with every pair of the things at hand, and every word that the world knows.
std::vector<Action> everything_to_try(const Engine& game) {
  std::vector<Action> actions{action::Wait{}, action::EnterCode{"Ab 1"}, action::EnterCode{"7"},
                              action::Phrase{"polish lamp"}, action::Phrase{"xyzzy"}};
  std::vector<std::string> names{""};
  for (const ItemId item : things_at_hand(game)) {
    names.push_back(game.definition().items[item].name);
  }
  for (const ExitId exit : exits_in_sight(game)) {
    actions.emplace_back(action::Go{game.definition().exits[exit].name});
    actions.emplace_back(action::Unlock{"key", game.definition().exits[exit].name});
  }
  for (const Verb& verb : standard_verbs) {
    for (const std::string& first : names) {
      const bool takes_two = verb.second != Need::none;
      for (const std::string& second : takes_two ? names : std::vector<std::string>{""}) {
        actions.emplace_back(action::Do{std::string{verb.name}, first, second});
      }
      for (const char* words : {"tide", "wreck"}) {
        actions.emplace_back(action::Do{std::string{verb.name}, first, "", words});
      }
    }
  }
  return actions;
}

TEST_CASE("whatever would be accepted comes to the same as one of the possible actions") {
  const Engine opening = small_game(
      R"("key", {"name": "box", "validKeyNames": "key", "unlockCode": 7, "items": [{"name": "bun", "edible": true}]},
      {"name": "lamp", "givesLight": true, "switchedOn": false, "on": {"polish": "Ah.", "rub with key": "Ow."}})",
      R"("formatVersion": 2, "on": {"pray": "Amen."},
      "customActions": [{"phrases": "xyzzy", "secret": true, "cases": "Fool."}])",
      R"({"name": "Nan", "kind": "character", "route": ["yard", "hall"], "accepts": {"bun": "Ta."},
        "topics": {"tide": "Low.", "wreck": {"secret": true, "then": "Hush."}}, "on": {"show * to it": "Hm."}})");
  GameRandomizer dice{1};
  Engine game = opening;
  for (int turn = 0; turn < 40; ++turn) {
    std::vector<Action> possible;
    for (const ResolvedAction& action : possible_actions(game)) {
      possible.push_back(public_form(game, action));
      const auto read = read_reserved(game, reserved_spelling(game.definition(), action));
      CHECK(decide(game, read.value()) == decide(game, action));
    }
    std::vector<Decision> decisions;
    decisions.reserve(possible.size());
    for (const Action& action : possible) {
      decisions.push_back(decide(game, action));
    }
    for (const Action& action : everything_to_try(game)) {
      if (const Decision decision = decide(game, action); decision.is_accepted()) {
        CHECK_MESSAGE(std::ranges::count(decisions, decision) == 1, plain_spelling(action));
      }
    }
    std::vector<Action> open_to_all = possible;
    std::erase_if(open_to_all, [](const Action& action) {
      const std::string line = plain_spelling(action);
      return line.starts_with("enter") || line == "xyzzy" || line.ends_with("wreck");
    });
    CHECK(game.legal_actions() == open_to_all);
    play(game, possible.at(dice.below(possible.size())));
    game = game.status() == Status::playing ? game : opening;
  }
}

}  // namespace
}  // namespace dungeon::adventure
