#include <stdexcept>

#include <doctest/doctest.h>

#include "dungeon/model/maze/dungeon_model.hpp"
#include "maze/split_mix.hpp"

namespace dungeon {

TEST_CASE("the generator is SplitMix64, as published") {
  CHECK(maze::split_mix(1234567, 0) == 6457827717110365317U);
  CHECK(maze::split_mix(1234567, 1) == 3203168211198807973U);
  CHECK(maze::split_mix(1234567, 2) == 9817491932198370423U);
}

TEST_CASE("a bounded draw is unbiased, even for the bounds that a careless one gets most wrong") {
  constexpr int draws = 9000;
  for (const std::uint64_t third : {std::uint64_t{1} << 30, std::uint64_t{1} << 62}) {
    GameRandomizer randomizer{5};
    int in_first_third = 0;
    int multiples_of_three = 0;
    for (int i = 0; i < draws; ++i) {
      const std::uint64_t drawn = randomizer.below(3 * third);
      REQUIRE(drawn < 3 * third);
      in_first_third += drawn < third ? 1 : 0;
      multiples_of_three += drawn % 3 == 0 ? 1 : 0;
    }
    CHECK(std::abs(in_first_third - (draws / 3)) < 180);
    CHECK(std::abs(multiples_of_three - (draws / 3)) < 180);
  }
}

TEST_CASE("a randomizer seeded by the system can be repeated") {
  GameRandomizer first;
  GameRandomizer again{first.seed()};
  CHECK(first.below(1'000'000) == again.below(1'000'000));
  CHECK(first.seed() != GameRandomizer{}.seed());
}

TEST_CASE("a scripted randomizer keeps within bounds, and starts over") {
  ScriptedRandomizer script{{1, 7}};
  CHECK(script.below(5) == 1);
  CHECK(script.below(5) == 2);
  CHECK(script.below(5) == 1);

  ScriptedRandomizer zeros{{}};
  CHECK(DungeonModel{5, 4, false, 0, 0, 0, zeros}.start_location().row() == 0);
}

TEST_CASE("a randomizer that breaks its contract is an error, not a stray index") {
  struct TooLarge : Randomizer {
    std::uint64_t below(std::uint64_t n) override { return n; }
  } broken;
  CHECK_THROWS_AS(DungeonModel(5, 4, true, 5, 50, 3, broken), std::out_of_range);
}

}  // namespace dungeon
