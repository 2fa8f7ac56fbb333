// One harness for both kinds of game: seeded random play, with undos, mistakes and hints.

#include <doctest/doctest.h>

#include "dungeon/model/maze/randomizer.hpp"
#include "support/files.hpp"
#include "table.hpp"

namespace dungeon::test {
namespace {

constexpr int steps_in_a_game = 50;

/// Calls `check` with many games of each kind, and with dice for playing each.
template <class Check>
void for_many_games(Check check) {
  const auto play = [&](const Origin& origin, std::uint64_t seed) {
    CAPTURE(seed);
    GameRandomizer dice{seed};
    check(origin, dice);
  };
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    play(Deal{{}, seed}, seed);
    play(Deal{{6, 7, false, 9, 100, 8}, ~seed}, seed);
  }
  for (const std::string& path : files_in("app/worlds", ".json")) {
    CAPTURE(path);
    const World world = load_world(read_file(path)).world.value();
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      play(world, seed);
    }
  }
}

/// An action that will be accepted. Hints lead deep into a game, and to its codes and phrases.
std::string some_action(Table& table, Randomizer& dice) {
  if (dice.below(3) == 0) {
    if (std::string hinted = table.say("hint").hinted; !hinted.empty()) {
      return hinted;
    }
  }
  const std::vector<std::string> actions = table.actions();
  return actions.at(dice.below(actions.size()));
}

std::string some_step(Table& table, Randomizer& dice) {
  const bool undoes = table.status() != Status::playing || (table.turn() > 0 && dice.below(5) == 0);
  return undoes ? "undo" : some_action(table, dice);
}

TEST_CASE("undo restores the state, and the action then comes out the same") {
  for_many_games([](const Origin& origin, Randomizer& dice) {
    const auto table = Table::start(origin);
    std::vector<std::string> portraits{table->portrait()};
    for (int step = 0; step < steps_in_a_game; ++step) {
      const std::string line = some_step(*table, dice);
      CAPTURE(line);
      const Table::Reply reply = table->say(line);
      REQUIRE(reply.ok);
      if (line == "undo") {
        portraits.pop_back();
      } else {
        portraits.push_back(table->portrait());
        REQUIRE(table->say("undo").ok);
        REQUIRE(table->say(line) == reply);
      }
      REQUIRE(table->portrait() == portraits.back());
    }
    for (; portraits.size() > 1; portraits.pop_back()) {
      REQUIRE(table->say("undo").ok);
    }
    CHECK(table->portrait() == portraits.front());
    CHECK_FALSE(table->say("undo").ok);
  });
}

TEST_CASE("actions that were undone leave no trace on the rest of the game") {
  for_many_games([](const Origin& origin, Randomizer& dice) {
    const auto straight = Table::start(origin);
    const auto wavering = Table::start(origin);
    for (int step = 0; step < steps_in_a_game && straight->status() == Status::playing; ++step) {
      for (int detour = 0; detour < 4 && wavering->status() == Status::playing; ++detour) {
        wavering->say(some_action(*wavering, dice));
      }
      while (wavering->turn() > straight->turn()) {
        wavering->say("undo");
      }
      const std::string line = some_action(*straight, dice);
      REQUIRE(wavering->say(line) == straight->say(line));
    }
    CHECK(wavering->portrait() == straight->portrait());
  });
}

TEST_CASE("saving and resuming after every step equals an unbroken game") {
  for_many_games([](const Origin& origin, Randomizer& dice) {
    const auto unbroken = Table::start(origin);
    auto resumed = Table::start(origin);
    for (int step = 0; step < steps_in_a_game; ++step) {
      const std::string line = some_step(*unbroken, dice);
      REQUIRE(resumed->say(line) == unbroken->say(line));
      resumed = Table::resume(resumed->save.text);
      REQUIRE(resumed->portrait() == unbroken->portrait());
    }
    CHECK(resumed->save.text == unbroken->save.text);
  });
}

TEST_CASE("commands that only show something, and mistakes, change nothing") {
  const std::vector<std::string> idle{"look", "inventory", "help",      "map",          "hint",
                                      "",     "gibber",    "move away", "shoot east 9", "\xFF"};
  for_many_games([&](const Origin& origin, Randomizer& dice) {
    const auto plain = Table::start(origin);
    const auto curious = Table::start(origin);
    for (int step = 0; step < steps_in_a_game; ++step) {
      if (curious->status() == Status::playing) {
        curious->say(idle[dice.below(idle.size())]);
      }
      const std::string line = some_step(*plain, dice);
      REQUIRE(curious->say(line) == plain->say(line));
    }
    CHECK(curious->save.text == plain->save.text);
  });
}

TEST_CASE("every listed action is accepted, and none is listed after the end") {
  for_many_games([](const Origin& origin, Randomizer& dice) {
    const auto table = Table::start(origin);
    for (int step = 0; step < steps_in_a_game; ++step) {
      REQUIRE(table->actions().empty() == (table->status() != Status::playing));
      for (const std::string& action : table->actions()) {
        CAPTURE(action);
        const std::size_t turn = table->turn();
        REQUIRE(table->say(action).ok);
        REQUIRE(table->turn() == turn + 1);
        table->say("undo");
      }
      table->say(some_step(*table, dice));
    }
  });
}

}  // namespace
}  // namespace dungeon::test
