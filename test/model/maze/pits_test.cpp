#include <algorithm>
#include <stdexcept>

#include <doctest/doctest.h>

#include "dungeon/model/maze/dungeon_model.hpp"
#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/game.hpp"

namespace dungeon::maze {

TEST_CASE("a draft counts the pits one passage away, and whoever enters one is lost") {
  auto model = DungeonModel::from_drawing(R"(
      P   P
          |
      S---o---P
          |
      EO--o)");
  CHECK(model.current_location().draft() == 0);
  model.move_player(Move::east);
  CHECK(model.current_location().draft() == 2);
  CHECK(perform(Walk{Move::north}, model) ==
        std::vector<Event>{event::Moved{Move::north}, event::Fell{}});
  CHECK(model.status() == Status::lost);
}

TEST_CASE("arrows and smells pass over a pit, and its cave counts in an arrow's distance") {
  auto model = DungeonModel::from_drawing(R"(
      S---P---EO
          |
          o)");
  CHECK(model.smell() == Smell::faint);
  CHECK(std::get<ArrowHitOutcome>(model.shoot(Move::east, 1)) == ArrowHitOutcome::miss);
  CHECK(std::get<ArrowHitOutcome>(model.shoot(Move::east, 2)) == ArrowHitOutcome::injured);
}

TEST_CASE("daylight shows the way to the end from next door, and undo forgets it") {
  Game game{read_drawing("S---o---EOD")};
  const Knowledge at_first = game.knowledge();
  CHECK_FALSE(game.observe().here.daylight());
  const Game::Turn turn = game.apply(Walk{Move::east});
  CHECK(game.observe().here.daylight() == Move::east);
  CHECK(game.knowledge().end() == 2U);
  game.revert(turn.changes[0]);
  CHECK(game.knowledge() == at_first);
  CHECK_FALSE(DungeonModel::from_drawing("S---EO").current_location().daylight());
}

TEST_CASE("only in a puzzle is the player told how many places still hold treasure") {
  constexpr auto corridor = "Sr--o---d---EOD";
  CHECK(Game{read_drawing(corridor)}.knowledge().treasures_left() == 0);
  Game game{read_drawing(corridor, {}, Goal::all_treasure)};
  const Game::Turn turn = game.apply(PickTreasure{});
  CHECK(game.knowledge().treasures_left() == 1);
  game.revert(turn.changes[0]);
  CHECK(game.knowledge().treasures_left() == 2);
}

TEST_CASE("pits lie where nothing else does, and change nothing else about a seed's dungeon") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const SharedLayout plain = generate({{6, 5, true, 5, 20, 3}, seed});
    const SharedLayout pitted = generate({{6, 5, true, 5, 20, 3, 9, true}, seed});
    CHECK(std::ranges::count_if(pitted->contents, &Contents::pit) == 9);
    CHECK_FALSE(pitted->contents[pitted->start].pit);
    CHECK(pitted->maze == plain->maze);
    CHECK(pitted->start == plain->start);
    CHECK(pitted->end == plain->end);
    CHECK(pitted->escapes == plain->escapes);
    for (Index at = 0; at < plain->contents.size(); ++at) {
      const Contents& here = pitted->contents[at];
      CHECK(plain->contents[at] == (here.pit ? Contents{} : here));
    }
  }
}

TEST_CASE("too many pits are refused by name") {
  for (const int pits : {-1, 12, 19}) {
    GameRandomizer randomizer{1};
    CHECK_THROWS_WITH_AS((DungeonModel{{.pits = pits}, randomizer}), doctest::Contains("--pits is"),
                         std::invalid_argument);
  }
}

TEST_CASE("a drawing cannot put a pit under anything, nor daylight anywhere but at the end") {
  for (const char* drawing : {"SP--EO", "S---P2--EO", "S---EP", "SD--EO"}) {
    CHECK_THROWS_AS(DungeonModel::from_drawing(drawing), std::invalid_argument);
  }
}

}  // namespace dungeon::maze
