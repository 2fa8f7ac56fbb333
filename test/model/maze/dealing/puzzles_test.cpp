#include <doctest/doctest.h>

#include "maze/advice/advice.hpp"
#include "maze/building/generator.hpp"
#include "maze/game.hpp"
#include "maze/judging/judging.hpp"
#include "maze/kind.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

bool has_the_grade_of(Level level, const Grade& grade) {
  switch (level) {
    case Level::easy: return grade == Grade{Skill::counting, 2, 0};
    case Level::medium:
      return grade.skill == Skill::counting && grade.steps >= 3 && grade.steps <= 4;
    case Level::hard: return grade.skill == Skill::counting && grade.steps >= 5;
    case Level::fiendish: break;
  }
  return grade.skill == Skill::linking && grade.steps >= 5 && grade.linking_steps >= 2;
}

bool is_solved(const Game& game) {
  return game.status() == Status::won && game.knowledge().treasures_left() == 0;
}

/// The number of hints that solve it. None may be risky, or a gamble.
std::size_t hints_to_solve(const SharedLayout& layout) {
  Game game{layout};
  std::size_t hints = 0;
  for (; game.status() == Status::playing; ++hints) {
    const DungeonHint hint = treasure_kind.advise(game.knowledge());
    const auto* walk = std::get_if<Walk>(&hint.action);
    REQUIRE(hints < 10'000);
    REQUIRE_FALSE(hint.risky);
    REQUIRE_FALSE(
        (walk != nullptr && treasure_kind.is_gamble(game.knowledge(), Walk{walk->direction})));
    REQUIRE(game.apply(hint.action).accepted);
  }
  CHECK(is_solved(game));
  return hints;
}

}  // namespace

TEST_CASE("a puzzle has its level's grade, and both the hints and the solver solve it") {
  for (const Level level : all_levels) {
    for (std::uint32_t number = 1; number <= (level == Level::fiendish ? 3 : 60); ++number) {
      CAPTURE(level);
      CAPTURE(number);
      const Deal deal = deal_puzzle({level, number});
      CHECK(deal.settings == treasure_kind.settings_of(level));
      CHECK(deal.puzzle == PuzzleName{level, number});
      const SharedLayout layout = generate(deal);
      const Grading grading = grade(*layout);
      CHECK(grading.guess_free == Finding::yes);
      CHECK(has_the_grade_of(level, grading.grade.value()));

      const SureWin par = std::get<SureWin>(solve(*layout));
      CHECK(par.proved_shortest);
      CHECK(par.actions.size() <= hints_to_solve(layout));
      Game game{layout};
      for (const Action& action : par.actions) {
        REQUIRE(game.apply(action).accepted);
      }
      CHECK(is_solved(game));
    }
  }
}

TEST_CASE("a date's puzzle has its weekday's level, and the date for its number") {
  using enum Level;
  int day = 21;
  for (const Level level : {easy, medium, medium, hard, hard, hard, fiendish}) {
    const Date date{2026, 12, day};
    CHECK(daily_puzzle(date) == PuzzleName{level, 20261200U + static_cast<unsigned>(day++), date});
  }
  CHECK(daily_puzzle({2028, 2, 29}));
  for (const Date date :
       {Date{2027, 2, 29}, Date{2026, 13, 1}, Date{0, 1, 1}, Date{2026, 257, 1}}) {
    CHECK_FALSE(daily_puzzle(date));
  }
}

}  // namespace dungeon::maze
