#include "maze/judging/judging.hpp"

#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"

namespace dungeon::maze {
namespace {

constexpr Settings no_spare_arrows{5, 4, false, 0, 0, 3};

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

}  // namespace dungeon::maze
