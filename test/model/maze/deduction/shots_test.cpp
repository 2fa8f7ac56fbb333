#include <doctest/doctest.h>

#include "maze/building/generator.hpp"
#include "maze/deduction/certainties.hpp"
#include "maze/reach.hpp"
#include "model/maze/playing.hpp"

namespace dungeon::maze::playing {
namespace {

/// One for each visited place, in order.
std::vector<bool> stale_smells(const Knowledge& known) {
  const deduction::Certainties certainties{known};
  std::vector<bool> stale;
  for (const Visited& place : known.visited()) {
    stale.push_back(certainties.is_stale(place));
  }
  return stale;
}

}  // namespace

TEST_CASE("an arrow's way is followed round known bends, and no further than is known") {
  using enum ArrowWay::End;
  const Game game = after(R"(
      S---o
          |
      o---o---o---EO)",
                          {go_east, go_south, go_north, go_west});
  const auto way = [&](Move direction, int distance) {
    return deduction::Chart{game.knowledge()}.arrow_way({direction, distance});
  };
  CHECK(way(Move::east, 1) == ArrowWay{{{0, 1}, {1, 1}}, lands});
  CHECK(way(Move::east, 2) == ArrowWay{{{0, 1}, {1, 1}}, falls});
  CHECK(way(Move::north, 1) == ArrowWay{});
  CHECK(way(Move::east, 6) == ArrowWay{});
  CHECK(deduction::Chart{after("S---o---o---EO", {}).knowledge()}.arrow_way({Move::east, 1}) ==
        ArrowWay{{{0, 1}}, unknown});
}

TEST_CASE("a kill makes stale only the smells that it may have changed") {
  constexpr Shoot shot{Move::east, 1};
  const Game game = after(R"(
      O   o   o   o   o   o
      |
      o---S---o---o---o---EOD)",
                          {go_east, go_east, go_east, shot, shot});
  // The start smells of the other Otyugh, and the place of the shot has been smelt since.
  CHECK(stale_smells(game.knowledge()) == std::vector{false, false, true, false});
}

TEST_CASE("after random play, a smell that is not stale is right, and so is an arrow's way") {
  int changed = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    Game game{generate({{5, 5, seed % 2 == 0, 8, 40, 5, 0, seed % 3 == 0}, seed})};
    GameRandomizer dice{seed};
    blunder_about(game, dice);
    const Knowledge& known = game.knowledge();
    const Maze& maze = game.engine().layout().maze;

    const std::vector<bool> stale = stale_smells(known);
    for (std::size_t i = 0; i < stale.size(); ++i) {
      const Smell now = smell_at(maze, known.visited()[i].location, [&](Index at) {
        return game.engine().contents(at).otyugh_health > 0;
      });
      changed += now == known.visited()[i].smell ? 0 : 1;
      CHECK((stale[i] || now == known.visited()[i].smell));
    }
    for (const Move direction : known.sight().exits) {
      const int distance = 1 + static_cast<int>(dice.below(3));
      const ArrowWay way = deduction::Chart{known}.arrow_way({direction, distance});
      const auto landing = landing_of(maze, known.position(), direction, distance);
      const std::optional<Index> cave = landing ? std::optional{landing->cave} : std::nullopt;
      if (way.end != ArrowWay::End::unknown) {
        REQUIRE(cave.has_value() == (way.end == ArrowWay::End::lands));
        CHECK((!cave || maze.grid().place(*cave) == way.places.back()));
      }
    }
  }
  CHECK(changed > 100);
}

}  // namespace dungeon::maze::playing
