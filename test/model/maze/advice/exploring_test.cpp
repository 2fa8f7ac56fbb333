#include <doctest/doctest.h>

#include "maze/advice/advice.hpp"
#include "maze/building/generator.hpp"
#include "maze/judging/careful_player.hpp"
#include "maze/kind.hpp"
#include "model/maze/playing.hpp"

namespace dungeon::maze::playing {
namespace {

/// Where it stops. No step of it may be deadly, or a gamble.
Place explore_all(Game& game, std::span<const Place> shunned = {}) {
  std::vector<Action> actions;
  while (game.status() == Status::playing &&
         !(actions = treasure_kind.explore_next(game.knowledge(), shunned)).empty()) {
    for (const Action& action : actions) {
      if (const auto* walk = std::get_if<Walk>(&action)) {
        REQUIRE_FALSE(is_deadly(game, walk->direction));
        REQUIRE_FALSE(treasure_kind.is_gamble(game.knowledge(), Walk{walk->direction}));
      }
      REQUIRE(game.apply(action).accepted);
    }
  }
  return game.knowledge().grid().place(game.knowledge().position());
}

}  // namespace

TEST_CASE("exploring takes the loot, and stops at a draft, a strong smell or a shunned place") {
  Game to_a_pit = after("Sr--2---o---P---EO", {});
  CHECK(explore_all(to_a_pit) == Place{0, 2});
  CHECK(to_a_pit.observe().player == Player{{0, 0, 1}, 5});

  constexpr auto corridor = "S---o---o---o---EO";
  Game to_a_smell = after(corridor, {});
  CHECK(explore_all(to_a_smell) == Place{0, 3});
  Game to_a_mark = after(corridor, {});
  CHECK(explore_all(to_a_mark, std::array{Place{0, 2}}) == Place{0, 1});
}

TEST_CASE("exploring never enters an end seen by daylight") {
  constexpr Shoot shot{Move::east, 1};
  Game game = after("S---o---EOD", {go_east, shot, shot});
  CHECK(treasure_kind.explore_next(game.knowledge(), {}).empty());
}

TEST_CASE("exploring does not enter a cave that an unknown arrow's kill only may have cleared") {
  // The second arrow flies out of sight, so it may have killed either Otyugh.
  const Game game = after(R"(
      O---S---o---IE
              |
      o   o   o)",
                          {Shoot{Move::west, 1}, Shoot{Move::east, 2}});
  CHECK(game.knowledge().kills() == 1);
  CHECK(treasure_kind.explore_next(game.knowledge(), {}).empty());
}

TEST_CASE("a route keeps to safe known ground, but for its last step") {
  const Game game = after(R"(
      S---o---o---P
      |       |
      o---o---o---EO)",
                          {go_south, go_east, go_east, go_north, go_west, go_west});
  const auto route = [&](Place goal) { return route_to(game.knowledge(), goal); };
  using enum Move;
  CHECK(route({0, 0}) == std::vector<Move>{});
  CHECK(route({0, 2}) == std::vector{east, east});
  CHECK(route({0, 3}) == std::vector{east, east, east});
  CHECK_FALSE(route({-1, 7}));
}

TEST_CASE("exploring covers just the ground that following gives the careful player") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const SharedLayout layout = generate({{6, 6, seed % 2 == 0, 12, 20, 3, 3, true}, seed});
    Game game{layout};
    explore_all(game);
    WorkBudget budget{1'000'000};
    const CarefulPlayer careful{*layout, Skill::following, budget};
    for (Index at = 0; at < layout->contents.size(); ++at) {
      CHECK((game.knowledge().find(at) != nullptr) == careful.contains(at));
    }
    CHECK(game.observe().player.arrows() == careful.arrows());
  }
}

TEST_CASE("after random play, exploring is safe and comes to a stop") {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Game game{generate({{5, 6, seed % 2 == 0, 10, 25, 5, 3, seed % 3 != 0}, seed})};
    GameRandomizer dice{seed};
    blunder_about(game, dice);
    explore_all(game);
    CHECK((game.status() == Status::playing || !game.knowledge().settings().daylight));
  }
}

}  // namespace dungeon::maze::playing
