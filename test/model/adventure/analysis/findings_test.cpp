#include <doctest/doctest.h>

#include "adventure/analysis/check.hpp"
#include "model/adventure/analysis/sketch.hpp"

namespace dungeon::adventure {
namespace {

TEST_CASE("a room beyond the ending") {
  test::Sketch sketch;
  sketch.room();
  sketch.parts.ending = sketch.room();
  sketch.passage(0, "on", 1);
  sketch.passage(1, "on", sketch.room());
  const WorldFinding finding = analyse(sketch.world()).findings.at(0);
  CHECK(finding.code == WorldFinding::Code::unreachable_room);
  CHECK(finding.cause == WorldFinding::Cause::game_ends_first);
  CHECK(finding.subject == "room 2");
}

TEST_CASE("the search for stuck places says when it stopped at its budget") {
  const WorldAnalysis found = analyse(test::hall_of_keys(40).world(), hint_limits, 10'000);
  CHECK(found.solution.verdict == Verdict::winnable);
  CHECK(found.stuck_search_stopped);
  CHECK(found.findings.empty());
}

TEST_CASE("stuck places are cut short, and say so") {
  test::Sketch sketch;
  RoomId last = sketch.room();
  for (int step = 0; step < 150; ++step) {
    sketch.exit(last, "down", sketch.room());
    const RoomId next = sketch.room();
    sketch.passage(last, "on", next);
    last = next;
  }
  sketch.parts.ending = last;
  const WorldAnalysis found = analyse(sketch.world());
  CHECK(found.stuck_search_stopped);
  REQUIRE(found.findings.size() == 100);
  CHECK(found.stuck_places.back().route.size() == 100);
}

TEST_CASE("a route of over a thousand actions is kept whole, so that it can be read back") {
  test::Sketch sketch;
  RoomId last = sketch.room();
  for (int step = 0; step < 1'100; ++step, ++last) {
    sketch.passage(last, "on", sketch.room());
  }
  sketch.parts.ending = last;
  sketch.exit(last - 1, "down", sketch.room());
  CHECK(analyse(sketch.world()).stuck_places.at(0).route.size() == 1'100);
}

TEST_CASE("a trap far into a world with too many states to try is found along the win") {
  test::Sketch sketch = test::hall_of_keys(20);
  const RoomId pit = sketch.room();
  sketch.exit(*sketch.parts.ending - 2, "down", pit);
  const WorldAnalysis found = analyse(sketch.world(), hint_limits, 30'000);
  CHECK(found.stuck_search_stopped);
  REQUIRE(found.stuck_places.size() == 1);
  Engine game = sketch.game();
  for (const Action& action : found.stuck_places[0].route) {
    REQUIRE(game.apply(action).accepted);
  }
  CHECK(game.room() == pit);
}

}  // namespace
}  // namespace dungeon::adventure
