#include <set>

#include <doctest/doctest.h>

#include "adventure/analysis/solver.hpp"
#include "controller/adventure/playing.hpp"
#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "support/files.hpp"

namespace dungeon::adventure {
namespace {

std::string drizzle() { return test::read_file("model/worlds/drizzle.json"); }

/// Types hints until the game ends or `most` have been typed.
void follow_hints_for(Playing& play, std::size_t most) {
  for (; most > 0 && play.game().status() == Status::playing; --most) {
    const SpokenHint hint = play.interpreter().answer({"hint"}).hint.value();
    REQUIRE_MESSAGE(!play.does(hint.command).empty(), hint.command, ": ", hint.reason);
  }
}

/// Walks about, taking and dropping things, but stays out of the room that kills dawdlers.
void wander(Playing& play, GameRandomizer& random, int turns) {
  for (; turns > 0; --turns) {
    const std::vector<Action> actions = play.game().legal_actions();
    play.session().apply(actions[random.below(actions.size())]);
    if (play.room() == "Thunder Vault") {
      play.type("south");
    }
  }
}

}  // namespace

TEST_CASE("a full check finds nothing wrong with the smaller worlds, and a shortest win") {
  for (const std::string name : {"drizzle", "house", "lab", "troll"}) {
    const std::string path = "model/worlds/" + name + ".json";
    CAPTURE(path);
    const WorldReport findings = check_world(load_world(test::read_file(path)).world.value());
    for (const Diagnostic& warning : findings.warnings) {
      FAIL_CHECK(warning.message);
    }
    CHECK_FALSE(findings.stuck_search_stopped);
    CHECK(findings.solution.proved_shortest);
  }
}

TEST_CASE("a full check finds nothing wrong with lowwater, and a way to each of its endings") {
  const WorldReport findings =
      check_world(load_world(test::read_file("model/worlds/lowwater.json")).world.value());
  for (const Diagnostic& warning : findings.warnings) {
    FAIL_CHECK(warning.message);
  }
  CHECK_FALSE(findings.stuck_search_stopped);
  REQUIRE(findings.endings.size() == 5);
  for (const EndingReport& ending : findings.endings) {
    CHECK_MESSAGE(ending.way.verdict == Verdict::winnable, ending.name);
  }
}

TEST_CASE("drizzle has twenty rooms or more, and every condition and effect of version 1") {
  const Playing play{drizzle()};
  std::set<std::size_t> conditions;
  std::set<std::size_t> effects;
  for (const ActionDefinition& action : play.game().definition().actions) {
    for (const Case& one : action.cases) {
      for (const Condition& condition : one.conditions) {
        conditions.insert(condition.fact.index());
      }
      for (const Effect& effect : one.effects) {
        effects.insert(effect.index());
      }
    }
  }
  CHECK(play.game().definition().rooms.size() >= 20);
  CHECK(conditions.size() == 5);
  CHECK(effects.size() == 7);
}

TEST_CASE("hints win drizzle for a player who wanders off and leaves things lying about") {
  GameRandomizer random{1};
  Playing play{drizzle()};
  for (int round = 0; round < 40 && play.game().status() == Status::playing; ++round) {
    wander(play, random, 4);
    follow_hints_for(play, 12);
  }
  follow_hints_for(play, 300);
  CHECK(play.game().status() == Status::won);
}

}  // namespace dungeon::adventure
