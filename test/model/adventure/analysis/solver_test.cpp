#include "adventure/analysis/solver.hpp"

#include <doctest/doctest.h>

#include "adventure/analysis/check.hpp"
#include "adventure/analysis/guided_search.hpp"
#include "model/adventure/analysis/sketch.hpp"

namespace dungeon::adventure {
namespace {

using test::Sketch;
using test::spelled;

constexpr SolverLimits no_spare_work{0, 0};
constexpr SolverLimits little_work{.for_shortest_win = 5'000, .for_any_win = 100'000};

Case case_of(std::vector<Condition> conditions, std::vector<Effect> effects) {
  return {std::move(conditions), std::move(effects)};
}

ItemDefinition timer_of(const std::string& name, std::size_t stages, bool fatal) {
  ItemDefinition item;
  item.name = name;
  item.stages.resize(stages, "Tick.");
  item.fatal_at_last_stage = fatal;
  return item;
}

/// Room 0 leads "on" to room 1, and so on to the ending. Exit number 2n + 1 leads on from room n.
Sketch corridor_of(std::uint32_t rooms) {
  Sketch sketch;
  sketch.room();
  for (RoomId room = 1; room < rooms; ++room) {
    sketch.passage(room - 1, "on", sketch.room());
  }
  sketch.parts.ending = rooms - 1;
  return sketch;
}

std::size_t hints_to_win(Engine game, SolverLimits limits) {
  std::size_t hints = 0;
  for (AdventureSolution solution; game.status() == Status::playing && hints < 1'000; ++hints) {
    solution = solve(game, limits, solution.actions);
    REQUIRE(solution.verdict == Verdict::winnable);
    game.apply(solution.actions.front());
  }
  REQUIRE(game.status() == Status::won);
  return hints;
}

TEST_CASE("a win uses keys and codes, and is found from any state of a game") {
  Sketch sketch = corridor_of(3);
  sketch.lock(1, sketch.item(0, "key"));
  sketch.close(3);
  sketch.parts.exits[3].code = "42";
  Engine game = sketch.game();
  CHECK(spelled(solve(game).actions) == "take key, use key with on, go on, enter 42, go on");

  game.apply(action::Take{"key"});
  game.apply(action::Unlock{"key", "on"});
  CHECK(spelled(solve(game).actions) == "go on, enter 42, go on");
}

TEST_CASE("a game that is over needs no search") {
  Engine game = corridor_of(2).game();
  SUBCASE("won") {
    game.apply(action::Go{"on"});
    CHECK(solve(game).verdict == Verdict::winnable);
  }
  SUBCASE("quit") {
    game.quit();
    CHECK(solve(game).verdict == Verdict::unwinnable);
  }
  CHECK(solve(game).actions.empty());
}

TEST_CASE("a win drops what would kill its carrier") {
  Sketch sketch = corridor_of(4);
  sketch.item(in_inventory, timer_of("bomb", 3, true));
  CHECK(spelled(solve(sketch.game()).actions) == "drop bomb, go on, go on, go on");
}

TEST_CASE("a win drops what an action in place of an exit forbids") {
  Sketch sketch = corridor_of(2);
  const NameId anvil = sketch.item(in_inventory, "anvil");
  sketch.action("go on", {case_of({{condition::Held{anvil}}}, {effect::End{false}})});
  CHECK(spelled(solve(sketch.game()).actions) == "drop anvil, go on");
}

TEST_CASE("a win waits for a timer, in some other way if waiting is fatal") {
  Sketch sketch = corridor_of(2);
  sketch.close(1);
  ItemDefinition tide = timer_of("tide", 2, false);
  tide.fixed_in_place = true;
  sketch.action("wade",
                {case_of({{condition::AtStage{sketch.item(0, tide), 1}}}, {effect::End{true}})});
  sketch.item(0, "shell");
  CHECK(spelled(solve(sketch.game()).actions) == "wait, wade");

  sketch.action("wait", {case_of({}, {effect::End{false}})});
  CHECK(spelled(solve(sketch.game()).actions) == "take shell, wade");
}

TEST_CASE("items, timers and flags that cannot matter cost the search nothing") {
  Sketch sketch = corridor_of(3);
  sketch.lock(3, sketch.item(0, "key"));
  for (RoomId number = 0; number < 30; ++number) {
    const std::string name = "toy " + std::to_string(number);
    const NameId toy = sketch.item(number % 2, timer_of(name, 5, false));
    const VariableId flag = sketch.parts.add_variable({});
    sketch.action("wind " + name, {case_of({{condition::Held{toy}}}, {effect::Set{flag}})});
  }
  const AdventureSolution solution = solve(sketch.game(), {200, 0});
  CHECK(solution.proved_shortest);
  CHECK(solution.actions.size() == 4);
}

TEST_CASE("a corridor of 200,000 rooms with an item in each needs no work beyond one tour") {
  constexpr std::uint32_t rooms = 200'000;
  Sketch sketch = corridor_of(rooms);
  for (RoomId room = 0; room < rooms; ++room) {
    sketch.item(room, "pebble");
  }
  const Engine game = sketch.game();
  const analysis::Rulebook book = analysis::rulebook_of(game);
  analysis::GuidedSearch search{game, book};
  WorldAnalysis found{{}, solve(search, no_spare_work)};
  add_dead_ends(search, 0, found);
  CHECK(found.solution.par() == rooms - 1);
  CHECK(found.tried_every_state);
  CHECK(found.stuck_places.empty());
}

TEST_CASE("a hall with 20,000 exits and as many items needs no work beyond one tour") {
  Sketch sketch;
  sketch.room();
  for (int number = 0; number < 20'000; ++number) {
    sketch.passage(0, "door " + std::to_string(number), sketch.room());
    sketch.item(0, "pebble");
  }
  sketch.parts.ending = sketch.room();
  sketch.exit(20'000, "out", *sketch.parts.ending);
  CHECK(spelled(solve(sketch.game(), no_spare_work).actions) == "go door 19999, go out");
}

TEST_CASE("forty keys that can be collected in any order") {
  Sketch sketch = test::hall_of_keys(40);
  // Each key takes five actions: there, take, back, unlock, on. The search may add a detour.
  constexpr std::size_t nearly_fewest = (40 * 5) + 2;

  SUBCASE("give a win that is not proved shortest") {
    const AdventureSolution solution = solve(sketch.game(), little_work);
    CHECK(solution.verdict == Verdict::winnable);
    CHECK_FALSE(solution.proved_shortest);
    CHECK(solution.actions.size() <= nearly_fewest);
  }
  SUBCASE("are won by following hints") {
    CHECK(hints_to_win(sketch.game(), {.for_shortest_win = 200}) <= nearly_fewest);
  }
  SUBCASE("give a win in spite of a tempting one-way exit") {
    sketch.parts.exits[3].name = "chute";
    sketch.parts.exits[2].to.reset();
    CHECK(solve(sketch.game(), little_work).verdict == Verdict::winnable);
  }
  SUBCASE("are proved no use if a further key lies behind its own door") {
    const RoomId vault = sketch.room();
    sketch.lock(sketch.passage(*sketch.parts.ending, "on", vault), sketch.item(vault, "last key"));
    sketch.parts.ending = vault;
    CHECK(solve(sketch.game(), no_spare_work).verdict == Verdict::unwinnable);
  }
}

/// Each lever flips its own flag, and the next one's too if they are `paired`.
Sketch levers(VariableId count, bool paired, VariableId wanted_on) {
  Sketch sketch;
  sketch.room();
  sketch.parts.variables.resize(count);
  Conditions wanted;
  for (VariableId flag = 0; flag < count; ++flag) {
    wanted.push_back({condition::InRange{flag}, flag >= wanted_on});
    const VariableId other = paired ? (flag + 1) % count : flag;
    std::vector<Case> cases;
    for (const int was : {0, 1, 2, 3}) {
      cases.push_back(
          case_of({{condition::InRange{flag}, was % 2 == 0}, {condition::InRange{other}, was < 2}},
                  {effect::Set{flag, 1 - (was % 2)}, effect::Set{other, 1 - (was / 2)}}));
    }
    sketch.action("pull " + std::to_string(flag), cases);
  }
  sketch.action("open", {case_of(wanted, {effect::End{true}})});
  return sketch;
}

TEST_CASE("160 levers that must all be pulled") {
  CHECK(solve(levers(160, false, 160).game(), little_work).actions.size() == 161);
}

TEST_CASE("what only trying everything can show is undecided once the budget runs out") {
  CHECK(solve(levers(6, true, 1).game(), little_work).verdict == Verdict::unwinnable);
  const AdventureSolution solution = solve(levers(30, true, 1).game(), little_work);
  CHECK(solution.verdict == Verdict::undecided);
  CHECK(solution.actions.empty());
}

TEST_CASE("220 rooms, each with a deadly timer") {
  Sketch sketch = corridor_of(220);
  for (RoomId room = 0; room < 220; ++room) {
    ItemDefinition timer = timer_of("timer " + std::to_string(room), 4, true);
    timer.fixed_in_place = true;
    sketch.item(room, timer);
  }
  CHECK(solve(sketch.game(), little_work).actions.size() == 219);
}

TEST_CASE("a corridor of keys and doors needs no work beyond that for its rules") {
  constexpr RoomId doors = 2'000;
  Sketch sketch = corridor_of(doors + 1);
  for (RoomId room = 0; room < doors; ++room) {
    sketch.lock((2 * room) + 1, sketch.item(room, "key " + std::to_string(room)));
  }
  CHECK(solve(sketch.game(), no_spare_work).actions.size() == 3 * doors);
}

}  // namespace
}  // namespace dungeon::adventure
