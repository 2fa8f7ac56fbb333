#include <limits>
#include <stdexcept>

#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/judging/fair_seed.hpp"
#include "maze/judging/tally.hpp"

namespace dungeon::maze {
namespace {

using enum SeedSearch::Outcome;

constexpr Settings no_spare_arrows{5, 4, false, 0, 0, 3};

Judgement judge_seed(const Settings& settings, std::uint64_t seed) {
  return judge(generate({settings, seed}));
}

Judgement with_par(int par) { return {5, Finding::yes, Finding::no, par, std::nullopt}; }

}  // namespace

TEST_CASE("a corridor with one Otyugh at its end is fair") {
  const Judgement judgement = judge(read_drawing("S---o---o---o---o---EO"));
  CHECK(judgement.distance == 5);
  CHECK(judgement.winnable == Finding::yes);
  CHECK(judgement.fair == Finding::yes);
  CHECK(judgement.par == 7);
  CHECK(judgement.hinted_actions >= 7);
}

TEST_CASE("a fair dungeon is winnable, and the hints never beat par") {
  int winnable_but_unfair = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const SharedLayout layout = generate({no_spare_arrows, seed});
    const Judgement judgement = judge(layout);
    WorkBudget budget{JudgingLimits{}.hints};
    CHECK(follow_hints(layout, budget).fair == judgement.fair);
    CHECK(judgement.hinted_actions.has_value() == (judgement.fair == Finding::yes));
    if (judgement.fair == Finding::yes) {
      CHECK(judgement.par.value() <= judgement.hinted_actions.value());
    } else if (judgement.winnable == Finding::yes) {
      ++winnable_but_unfair;
    }
  }
  CHECK(winnable_but_unfair > 0);
}

TEST_CASE("what a budget cuts short is unknown, unless the hints settle it") {
  const SharedLayout layout = generate({{5, 4, true, 5, 50, 8}, 0});
  const SolverLimits none{.verdict = 0, .walkthrough = 0};
  CHECK(judge(layout, {.solver = {}, .hints = 0}).fair == Finding::unknown);
  CHECK(judge(layout, {.solver = none, .hints = 0}).winnable == Finding::unknown);
  CHECK(judge(layout, {.solver = none}).winnable == Finding::yes);
}

TEST_CASE("the seed picked is the first fair one") {
  std::uint64_t first = 0;
  for (int game = 0; game < 20; ++game) {
    const SeedSearch search = find_fair_seed(no_spare_arrows, first);
    REQUIRE(search.outcome == found);
    for (; first < search.seed; ++first) {
      CHECK(judge_seed(no_spare_arrows, first).fair == Finding::no);
    }
    CHECK(judge_seed(no_spare_arrows, first++).fair == Finding::yes);
  }
}

TEST_CASE("the search for a fair seed wraps round after the last") {
  constexpr std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
  REQUIRE(judge_seed(no_spare_arrows, last).fair == Finding::no);
  CHECK(find_fair_seed(no_spare_arrows, last) == find_fair_seed(no_spare_arrows, 0));
}

TEST_CASE("a search that finds no fair seed still gives one to play") {
  constexpr Settings hopeless{50, 50, false, 0, 0, 1000};
  const SeedSearch search = find_fair_seed(hopeless, 1);
  CHECK(search.outcome == none_found);
  CHECK_NOTHROW(generate({hopeless, search.seed}));

  CHECK(find_fair_seed({1000, 1000, true, 5, 50, 3}, 9) == SeedSearch{too_large, 9});
}

TEST_CASE("no seed is picked for settings that cannot be built") {
  CHECK_THROWS_AS(find_fair_seed({5, 4, true, 21, 50, 3}, 0), std::invalid_argument);
  CHECK_THROWS_AS(find_fair_seed({1, 4, true, 5, 50, 3}, 0), std::invalid_argument);
}

TEST_CASE("tallies add up, and give the spread of par") {
  Tally tally;
  Tally more;
  for (const int par : {9, 7, 7}) {
    tally.add(with_par(par));
  }
  more.add(with_par(30));
  more.add(Judgement{});
  more.add(std::nullopt);
  tally.add(more);

  CHECK(tally.seeds() == 6);
  CHECK(tally.not_built() == 1);
  CHECK(tally.winnable()[Finding::yes] == 4);
  CHECK(tally.winnable()[Finding::unknown] == 1);
  CHECK(tally.fair()[Finding::no] == 5);
  CHECK(tally.pars_proved() == 4);
  CHECK(tally.par_percentile(0) == 7);
  CHECK(tally.par_percentile(50) == 7);
  CHECK(tally.par_percentile(75) == 9);
  CHECK(tally.par_percentile(100) == 30);
}

}  // namespace dungeon::maze
