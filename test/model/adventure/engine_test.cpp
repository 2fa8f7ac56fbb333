#include <algorithm>

#include <doctest/doctest.h>

#include "adventure/action_text.hpp"
#include "dungeon/model/adventure/adventure.hpp"
#include "model/adventure/small_game.hpp"

namespace dungeon::adventure {
namespace {

using Why = event::Refused::Reason;

constexpr std::string_view fuse = R"({"name": "fuse", "stages": ["1", "2", "3"]})";
constexpr std::string_view bomb =
    R"({"name": "bomb", "stages": ["1", "2", "3"], "fatalAtLastStage": true})";

}  // namespace

TEST_CASE("only an open exit to a room can be taken") {
  Engine game = small_game("");
  CHECK(refusal_of(game, action::Go{"south"}) == Why::no_such_exit);
  CHECK(refusal_of(game, action::Go{"east"}) == Why::locked);
  CHECK(refusal_of(game, action::Go{"west"}) == Why::leads_nowhere);
  CHECK(std::get<event::Entered>(play(game, action::Go{"NORTH"}).at(0)).room == "yard");
  CHECK(summary(game) == "yard: |");
}

TEST_CASE("items move between a room and the inventory, and rooms persist") {
  Engine game = small_game(R"("key", "coin", "coin", {"name": "anvil", "fixedInPlace": true})");
  CHECK(refusal_of(game, action::Take{"moon"}) == Why::not_here);
  CHECK(refusal_of(game, action::Take{"anvil"}) == Why::fixed_in_place);
  CHECK(refusal_of(game, action::Drop{"key"}) == Why::not_held);
  play(game, action::Take{"coin"});
  play(game, action::Take{"key"});
  CHECK(summary(game) == "hall: coin anvil | coin key");
  CHECK(refusal_of(game, action::Take{"key"}) == Why::already_held);

  play(game, action::Go{"north"});
  play(game, action::Drop{"key"});
  CHECK(summary(game) == "yard: key | coin");
  play(game, action::Go{"south"});
  CHECK(summary(game) == "hall: coin anvil | coin");
}

TEST_CASE("a held key opens its exit from this side only, and is kept") {
  Engine game = small_game(R"("key")", R"("player": {"items": ["coin"]})");
  CHECK(refusal_of(game, action::Unlock{"key", "east"}) == Why::not_held);
  CHECK(refusal_of(game, action::Unlock{"coin", "east"}) == Why::wrong_key);
  play(game, action::Take{"key"});
  CHECK(refusal_of(game, action::Go{"east"}) == Why::locked);
  CHECK(refusal_of(game, action::Unlock{"key", "north"}) == Why::already_open);
  CHECK(refusal_of(game, action::Unlock{"key", "south"}) == Why::no_such_exit);

  play(game, action::Go{"north"});
  play(game, action::Unlock{"key", "down"});
  play(game, action::Go{"down"});
  CHECK(summary(game) == "hall: | coin key");
  CHECK(refusal_of(game, action::Go{"up"}) == Why::locked);
}

TEST_CASE("a code opens every exit of the room that has it") {
  Engine game = small_game("");
  CHECK(refusal_of(game, action::EnterCode{"ab1"}) == Why::wrong_code);
  CHECK(play(game, action::EnterCode{"AB  1"}).size() == 2);
  CHECK(refusal_of(game, action::EnterCode{"Ab 1"}) == Why::no_code_lock);
  CHECK(game.accepts(action::Go{"up"}));
  CHECK(game.accepts(action::Go{"down"}));
}

TEST_CASE("an item is used held or lying here, and may be used up") {
  Engine game = small_game(R"("coin", {"name": "bell", "useText": "Ding."},
                              {"name": "bun", "useText": "Yum.", "usedUp": true})");
  CHECK(refusal_of(game, action::Use{"coin"}) == Why::no_use);
  CHECK(std::get<event::Used>(play(game, action::Use{"bell"}).at(0)).text == "Ding.");
  play(game, action::Take{"bun"});
  play(game, action::Use{"bun"});
  CHECK(summary(game) == "hall: coin bell |");
  CHECK(refusal_of(game, action::Use{"bun"}) == Why::not_held);
}

TEST_CASE("being in the ending room wins, and nothing is accepted after that") {
  Engine game = small_game("", R"("player": {"items": ["key"]})");
  play(game, action::Unlock{"key", "east"});
  CHECK(std::holds_alternative<event::Won>(play(game, action::Go{"east"}).back()));
  CHECK(game.status() == Status::won);
  CHECK(game.legal_actions().empty());
  CHECK(refusal_of(game, action::Wait{}) == Why::game_over);
  game.quit();
  CHECK(game.status() == Status::won);

  const auto at_once =
      load_world(R"({"startingRoom":"A","endingRoom":"A","rooms":[{"name":"A"}]})");
  CHECK(Engine{at_once.world.value()}.status() == Status::won);
}

TEST_CASE("the legal actions are those that would be accepted, but for codes and phrases") {
  const Engine game =
      small_game(R"("coin", "coin", {"name": "bell", "useText": "Ding.", "fixedInPlace": true})",
                 R"("player": {"items": ["key"]},
         "customActions": [{"phrases": ["sing"], "cases": [{"then": [{"say": "La."}]}]}])");
  std::string spelt;
  for (const Action& action : game.legal_actions()) {
    spelt += plain_spelling(action) + "; ";
  }
  CHECK(spelt == "go north; use key with east; take coin; drop key; use bell; wait; ");
}

TEST_CASE("each accepted action advances a stage, and the last stage stays") {
  Engine game = small_game(fuse);
  CHECK(refusal_of(game, action::Go{"east"}) == Why::locked);
  CHECK(summary(game) == "hall: fuse[1] |");
  CHECK(std::get<event::Advanced>(play(game, action::Wait{}).back()).line == "2");
  play(game, action::Take{"fuse"});
  CHECK(play(game, action::Wait{}).size() == 1);
  CHECK(summary(game) == "hall: | fuse[3]");
}

TEST_CASE("moving advances what is held, but neither the room left nor the room entered") {
  Engine game = small_game(fuse, R"("player": {"items": [{"name": "ice", "stages": ["1", "2"]}]})",
                           R"({"name": "bud", "stages": ["1", "2"]})");
  play(game, action::Go{"north"});
  CHECK(summary(game) == "yard: bud[1] | ice[2]");
  play(game, action::Wait{});
  CHECK(summary(game) == "yard: bud[2] | ice[2]");
  play(game, action::Go{"south"});
  CHECK(summary(game) == "hall: fuse[1] | ice[2]");
}

TEST_CASE("a fatal last stage loses, held or here, but not out of sight") {
  Engine game = small_game(bomb);
  SUBCASE("here") {
    play(game, action::Wait{});
    play(game, action::Go{"north"});
    play(game, action::Wait{});
    play(game, action::Go{"south"});
  }
  SUBCASE("held") { play(game, action::Take{"bomb"}); }
  CHECK(game.status() == Status::playing);
  CHECK(std::holds_alternative<event::Lost>(play(game, action::Wait{}).back()));
  CHECK(game.status() == Status::lost);
}

TEST_CASE("reaching the ending comes before a held item's last stage") {
  Engine game = small_game(bomb, R"("player": {"items": ["key"]})");
  game.set(game.definition().exits[1].open, 1);
  play(game, action::Take{"bomb"});
  play(game, action::Go{"east"});
  CHECK(game.status() == Status::won);
}

TEST_CASE("a copy of an Adventure goes its own way") {
  Adventure first{small_game(R"("coin")").world()};
  Adventure second = first;
  CHECK(second.apply(action::Take{"coin"}).accepted);
  CHECK_FALSE(second.apply(action::Take{"coin"}).accepted);
  second.quit();
  CHECK(first.observe().inventory.empty());
  CHECK(first.status() == Status::playing);
  first = second;
  CHECK(first.observe() == second.observe());
  CHECK(first.status() == Status::quit);
}

TEST_CASE("a scene tells which exit leads back") {
  Engine game = small_game("");
  CHECK(std::ranges::none_of(game.observe().exits, &Scene::Exit::leads_back));
  play(game, action::Go{"north"});
  play(game, action::Go{"south"});
  for (const Scene::Exit& exit : game.observe().exits) {
    CHECK(exit.leads_back == (exit.name != "east" && exit.name != "west"));
  }
}

}  // namespace dungeon::adventure
