#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/judging/tally.hpp"

namespace dungeon::maze {
namespace {

constexpr Settings no_spare_arrows{5, 4, false, 0, 0, 3};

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
