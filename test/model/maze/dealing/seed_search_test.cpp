#include <limits>
#include <stdexcept>

#include <doctest/doctest.h>

#include "maze/building/generator.hpp"
#include "maze/judging/judging.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze {
namespace {

constexpr Settings three_arrows_in_all{5, 4, false, 0, 0, 3};

Finding seed_is_guess_free(const Settings& settings, std::uint64_t seed) {
  return grade(*generate({settings, seed})).guess_free;
}

}  // namespace

TEST_CASE("the seed picked is the first guess-free one") {
  std::uint64_t first = 0;
  for (int game = 0; game < 10; ++game) {
    const SeedSearch search = find_seed(three_arrows_in_all, first);
    REQUIRE(search.outcome == SeedSearch::Outcome::found);
    CHECK(search.assurance == SeedSearch::Assurance::guess_free);
    for (; first < search.seed; ++first) {
      CHECK(seed_is_guess_free(three_arrows_in_all, first) == Finding::no);
    }
    CHECK(seed_is_guess_free(three_arrows_in_all, first++) == Finding::yes);
  }
}

TEST_CASE("the search for a seed wraps round after the last") {
  constexpr std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
  REQUIRE(seed_is_guess_free(three_arrows_in_all, last) == Finding::no);
  CHECK(find_seed(three_arrows_in_all, last) == find_seed(three_arrows_in_all, 0));
}

TEST_CASE("arrows to spare settle a dungeon with far too many doorways to try") {
  CHECK(find_seed({50, 50, false, 0, 50, 100}, 0).outcome == SeedSearch::Outcome::found);
}

TEST_CASE("a search that finds no guess-free seed says what it did prove of the one to play") {
  constexpr Work little = 100'000;
  constexpr Settings crowded{10, 10, true, 60, 0, 12};
  const SeedSearch search = find_seed(crowded, 1, little);
  CHECK(search.outcome == SeedSearch::Outcome::none_found);
  CHECK(search.assurance == SeedSearch::Assurance::fair);
  CHECK(judge(generate({crowded, search.seed})).fair == Finding::yes);

  CHECK(find_seed({50, 50, false, 0, 0, 1000}, 1, little) ==
        SeedSearch{SeedSearch::Outcome::none_found, 1, SeedSearch::Assurance::nothing});
  CHECK(find_seed({1000, 1000, true, 5, 50, 3}, 9) ==
        SeedSearch{SeedSearch::Outcome::too_large, 9, SeedSearch::Assurance::nothing});
}

TEST_CASE("no seed is picked for settings that cannot be built") {
  CHECK_THROWS_AS(find_seed({5, 4, true, 21, 50, 3}, 0), Error);
  CHECK_THROWS_AS(find_seed({1, 4, true, 5, 50, 3}, 0), Error);
  CHECK_THROWS_AS(find_seed({5, 4, true, 5, 100, 3, 1}, 0, std::numeric_limits<Work>::max()),
                  Error);
}

}  // namespace dungeon::maze
