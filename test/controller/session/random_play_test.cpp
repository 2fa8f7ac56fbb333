// One contract for both kinds of session: seeded random play, with undos, mistakes and hints.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "lookalike.hpp"
#include "table.hpp"

namespace dungeon::test {
namespace {

constexpr int steps_in_a_game = 50;

/// Calls `check` with many games of each kind, and with dice for playing each.
template <class Check>
void for_many_games(Check check) {
  const auto play = [&](const AnySession& opening, std::uint64_t seed) {
    CAPTURE(seed);
    GameRandomizer dice{seed};
    check(opening, dice);
  };
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    play(started({{}, seed}), seed);
    play(started({{6, 7, false, 9, 100, 8}, ~seed}), seed);
  }
  for (std::uint32_t number = 1; number <= 10; ++number) {
    play(started({{6, 6, true, 20, 20, 2, 4, true}, number}), number);
    play(DungeonSession::puzzle({Level::easy, number}).value(), number);
    play(DungeonSession::puzzle({Level::easy, number, {}, PuzzleKind::hunt}).value(), number);
  }
  for (const BundledWorld& bundled : bundled_worlds()) {
    CAPTURE(bundled.name);
    const AdventureSession world{load_world(bundled.text).world.value()};
    // Each hint in the largest world is a long search.
    const std::uint64_t games = bundled.name == "lowwater" ? 1 : 4;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      play(world, seed);
    }
  }
}

/// An action that will be accepted. Hints lead deep into a game, and to its codes and phrases.
std::string some_action(Table& table, Randomizer& dice) {
  if (dice.below(3) == 0) {
    const Table::Reply reply = Table{table.game}.say("hint");
    if (!reply.hinted.empty()) {
      return reply.hinted;
    }
  }
  const std::vector<std::string> actions = table.actions();
  return actions.at(dice.below(actions.size()));
}

/// A group of actions, if there is one to be had.
std::optional<std::string> some_walk(Table& table, Randomizer& dice) {
  auto* dungeon = std::get_if<DungeonSession>(&table.game);
  if (dungeon == nullptr) {
    return std::nullopt;
  }
  const std::vector<MapPlace> places = dungeon->explored().places;
  const Place place = places.at(dice.below(places.size())).place;
  const std::string line =
      dice.below(2) == 0 ? "explore" : fmt::format("travel {} {}", place.row, place.column);
  return Table{table.game}.say(line).ok ? std::optional{line} : std::nullopt;
}

std::string some_step(Table& table, Randomizer& dice) {
  if (const auto walk = dice.below(6) == 0 ? some_walk(table, dice) : std::nullopt) {
    return *walk;
  }
  const bool undoes = table.status() != Status::playing || (table.turn() > 0 && dice.below(5) == 0);
  return undoes ? "undo" : some_action(table, dice);
}

TEST_CASE("undo restores the state, and the action then comes out the same") {
  for_many_games([](const AnySession& opening, Randomizer& dice) {
    Table table{opening};
    std::vector<std::string> portraits{table.portrait()};
    for (int step = 0; step < steps_in_a_game; ++step) {
      const std::string line = some_step(table, dice);
      CAPTURE(line);
      const Table::Reply reply = table.say(line);
      REQUIRE(reply.ok);
      if (line == "undo") {
        portraits.pop_back();
      } else {
        portraits.push_back(table.portrait());
        REQUIRE(table.say("undo").ok);
        REQUIRE(table.say(line) == reply);
      }
      REQUIRE(table.portrait() == portraits.back());
    }
    for (; portraits.size() > 1; portraits.pop_back()) {
      REQUIRE(table.say("undo").ok);
    }
    CHECK(table.portrait() == portraits.front());
    CHECK_FALSE(table.say("undo").ok);
  });
}

TEST_CASE("actions that were undone leave no trace on the rest of the game") {
  for_many_games([](const AnySession& opening, Randomizer& dice) {
    Table straight{opening};
    Table wavering{opening};
    for (int step = 0; step < steps_in_a_game && straight.status() == Status::playing; ++step) {
      for (int detour = 0; detour < 4 && wavering.status() == Status::playing; ++detour) {
        wavering.say(some_action(wavering, dice));
      }
      while (wavering.turn() > straight.turn()) {
        wavering.say("undo");
      }
      const std::string line = some_action(straight, dice);
      REQUIRE(wavering.say(line) == straight.say(line));
    }
    CHECK(wavering.portrait() == straight.portrait());
  });
}

TEST_CASE("saving and resuming after every step equals an unbroken game") {
  for_many_games([](const AnySession& opening, Randomizer& dice) {
    Table unbroken{opening};
    std::string save = unbroken.save();
    for (int step = 0; step < steps_in_a_game; ++step) {
      Table broken{resumed(save)};
      REQUIRE(broken.portrait() == unbroken.portrait());
      const std::string line = some_step(unbroken, dice);
      REQUIRE(broken.say(line) == unbroken.say(line));
      save = broken.save();
    }
    CHECK(save == unbroken.save());
  });
}

TEST_CASE("a copy plays on as its original would, and leaves it alone") {
  for_many_games([](const AnySession& opening, Randomizer& dice) {
    Table original{opening};
    for (int step = 0; step < steps_in_a_game; ++step) {
      const std::string line = some_step(original, dice);
      const std::string before = original.portrait() + original.save();
      Table copy{original.game};
      const Table::Reply reply = copy.say(line);
      REQUIRE(original.portrait() + original.save() == before);
      REQUIRE(original.say(line) == reply);
      REQUIRE(original.portrait() + original.save() == copy.portrait() + copy.save());
    }
  });
}

TEST_CASE("games that differ only in what has not been perceived look the same") {
  int compared = 0;
  for_many_games([&](const AnySession& opening, Randomizer& dice) {
    Table table{opening};
    for (int step = 0; step < steps_in_a_game / 5 && table.status() == Status::playing; ++step) {
      if (std::optional<AnySession> other = lookalike_of(table.game, dice)) {
        Table twin{*std::move(other)};
        REQUIRE(twin.portrait() == table.portrait());
        // An adventure's hint is a spoiler by design.
        REQUIRE((table.game.index() == 1 || twin.say("hint") == table.say("hint")));
        ++compared;
      }
      table.say(some_action(table, dice));
    }
  });
  CHECK(compared > 400);
}

TEST_CASE("commands that only show something, and mistakes, change nothing") {
  const std::vector<std::string> idle{"look",   "inventory", "help",         "map", "",
                                      "gibber", "move away", "shoot east 9", "\xFF"};
  for_many_games([&](const AnySession& opening, Randomizer& dice) {
    Table plain{opening};
    Table curious{opening};
    for (int step = 0; step < steps_in_a_game; ++step) {
      const std::string& aside = idle[dice.below(idle.size())];
      if (curious.status() == Status::playing) {
        curious.say(aside);
      }
      const std::string line = some_step(plain, dice);
      REQUIRE(curious.say(line) == plain.say(line));
    }
    CHECK(curious.save() == plain.save());
  });
}

TEST_CASE("every listed action is accepted, and none is listed after the end") {
  for_many_games([](const AnySession& opening, Randomizer& dice) {
    Table table{opening};
    for (int step = 0; step < steps_in_a_game; ++step) {
      REQUIRE(table.actions().empty() == (table.status() != Status::playing));
      for (const std::string& action : table.actions()) {
        CAPTURE(action);
        const std::size_t turn = table.turn();
        REQUIRE(table.say(action).ok);
        REQUIRE(table.turn() == turn + 1);
        table.say("undo");
      }
      table.say(some_step(table, dice));
    }
  });
}

}  // namespace
}  // namespace dungeon::test
