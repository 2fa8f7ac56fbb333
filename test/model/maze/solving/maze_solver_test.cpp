#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

using enum NoSureWin::Cause;

DungeonSolution solve_drawing(std::string_view drawing, const SolverLimits& limits = {}) {
  return solve(*read_drawing(drawing), limits);
}

/// Two Otyughs stand in the way, and the arrows for the second lie with a third.
constexpr std::string_view guarded_armoury = R"(
    S---o---O---EO
    |   |   |
    o   O3  o)";

}  // namespace

TEST_CASE("a sure win shoots from next door, and picks up only what it needs") {
  const SureWin win = std::get<SureWin>(solve_drawing("S---2r--EO"));
  const Action walk = Walk{Move::east};
  const Action shoot = Shoot{Move::east, 1};
  CHECK(win.actions == std::vector{walk, shoot, shoot, walk});
  CHECK(win.proved_shortest);
}

TEST_CASE("an injured Otyugh is killed too, since passing it takes luck") {
  CHECK(par_of(*read_drawing(R"(
      S---I---EO
          |
          o)")) == 5);
}

TEST_CASE("par takes the long way round when arrows are short, and the short way when not") {
  constexpr std::string_view round_about = R"(
      S---O---o---EO
      |   |   |
      o   o   o
      |       |
      o---o---o---o
              |
              o)";
  CHECK(par_of(*read_drawing(round_about)) == 9);
  std::string armed{round_about};
  armed.replace(armed.find("S-"), 2, "S1");
  CHECK(par_of(*read_drawing(armed)) == 8);
}

TEST_CASE("an Otyugh out of the way is killed for its arrows") {
  CHECK(par_of(solve_drawing(guarded_armoury)) == 12);
}

TEST_CASE("a pile of arrows can be taken only once") {
  CHECK(par_of(*read_drawing(R"(
      1---o---S1--O---O---EO
                  |   |
                  1   o)")) == 18);
}

TEST_CASE("where there is no sure win, the solver says why") {
  CHECK(std::get<NoSureWin>(solve_drawing("S   EO")).cause == cut_off);
  CHECK(std::get<NoSureWin>(solve_drawing(R"(
      S---O---EO9
          |
          o)")) == NoSureWin{too_few_arrows, 4, 3});
  CHECK(std::get<NoSureWin>(solve_drawing(R"(
      S---o---O---EO
          |   |
          O2  o)")) == NoSureWin{arrows_cost_too_much, 4, 5});
}

TEST_CASE("each stage of the solver stops at its budget") {
  CHECK(std::holds_alternative<Undecided>(solve_drawing(guarded_armoury, {.verdict = 0})));
  CHECK(std::holds_alternative<Undecided>(solve_drawing(guarded_armoury, {.walkthrough = 0})));
  for (const SolverLimits& limits : {SolverLimits{.par_states = 0}, {.par_locations = 0}}) {
    const DungeonSolution solution = solve_drawing(guarded_armoury, limits);
    CHECK(std::holds_alternative<SureWin>(solution));
    CHECK(par_of(solution) == std::nullopt);
  }
}

TEST_CASE("up to 10x10 with 10 Otyughs the verdict is exact, and at 5x4 par is proved") {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    const bool wrapped = seed % 2 == 0;
    const auto loops = static_cast<int>(seed % 7);
    const auto percent = static_cast<int>(seed % 101);
    const auto large = generate({{10, 10, wrapped, loops * loops, percent / 4, 10}, seed});
    CHECK_FALSE(std::holds_alternative<Undecided>(solve(*large, {.par_locations = 0})));

    const DungeonSolution small = solve(*generate({{5, 4, wrapped, loops, percent, 8}, seed}));
    CHECK((par_of(small) || std::holds_alternative<NoSureWin>(small)));
  }
}

}  // namespace dungeon::maze
