#include <algorithm>

#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/judging/careful_player.hpp"
#include "maze/judging/judging.hpp"

namespace dungeon::maze {
namespace {

/// The definition with no shortcut. It also holds the shortcut to it, in every position it meets.
bool wins_by_every_doorway(const CarefulPlayer& player, int& shortcuts) {
  if (player.has_won()) {
    return true;
  }
  const auto wins_by = [&](CarefulPlayer::Doorway doorway) {
    if (player.arrows_to_clear(doorway) > player.arrows()) {
      return false;
    }
    WorkBudget budget{1'000'000};
    CarefulPlayer next = player;
    next.clear(doorway, budget);
    return wins_by_every_doorway(next, shortcuts);
  };
  const bool wins = !player.doorways().empty() && std::ranges::all_of(player.doorways(), wins_by);
  if (has_arrows_to_spare(player)) {
    ++shortcuts;
    CHECK(wins);
  }
  return wins;
}

int guess_free_among(const Settings& settings, std::uint64_t seeds) {
  int found = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    found += grade(*generate({settings, seed})).guess_free == Finding::yes ? 1 : 0;
  }
  return found;
}

}  // namespace

TEST_CASE("a grade is the highest skill needed, and the number of times that following runs dry") {
  CHECK(grade(*read_drawing("S---o---o---EO")) == Grading{Finding::yes, Grade{}});
  CHECK(grade(*read_drawing(R"(
      S---o---o---EOD
      |   |
      o---P)")) == Grading{Finding::yes, Grade{Skill::counting, 1, 0}});
  // The pit that (1, 2) feels is at (1, 1) or (2, 2). Both are next to (2, 1), whose third way is
  // free.
  CHECK(grade(*read_drawing(R"(
      o---S---o   o
      |       |
      o   P---o   o
      |   |   |
      o---o---o   o
          |
      o   o---o---EOD)")) == Grading{Finding::yes, Grade{Skill::linking, 1, 1}});
}

TEST_CASE("pits that no skill gets past leave no grade") {
  CHECK(grade(*read_drawing("P---S---o---o---EOD")) == Grading{Finding::no});
}

TEST_CASE("without daylight the end needs a proof like any other place") {
  CHECK(grade(*read_drawing("P---S---EOD")) == Grading{Finding::yes, Grade{}});
  CHECK(grade(*read_drawing("P---S---EO")) == Grading{Finding::no});
}

TEST_CASE("in a puzzle, the treasure too must be within reach") {
  constexpr auto drawing = "r---P---o---S---o---EOD";
  CHECK(grade(*read_drawing(drawing)).guess_free == Finding::yes);
  CHECK(grade(*read_drawing(drawing, {}, Goal::all_treasure)).guess_free == Finding::no);
}

TEST_CASE("a dungeon is not guess-free if one choice of doorway uses up the arrows") {
  CHECK(grade(*read_drawing("O---S---EO")).guess_free == Finding::no);
  CHECK(grade(*read_drawing("O1--S---EO")).guess_free == Finding::yes);
}

TEST_CASE("a proof that stops at its budget is unknown") {
  WorkBudget budget{20};
  CHECK(grade(*generate({{}, 0}), budget).guess_free == Finding::unknown);
}

TEST_CASE("the counts of guess-free seeds never change") {
  CHECK(guess_free_among({5, 4, false, 0, 0, 3}, 2000) == 55);
  CHECK(guess_free_among({5, 4, true, 5, 50, 3}, 600) == 571);
  CHECK(guess_free_among({10, 10, false, 0, 10, 10}, 230) == 23);
}

TEST_CASE("the search and its shortcut agree with trying every order of doorways") {
  int shortcuts = 0;
  for (const Settings& settings : {Settings{5, 4, false, 0, 30, 3}, Settings{5, 4, false, 3, 25, 2},
                                   Settings{5, 5, false, 6, 20, 2, 3, true}}) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
      CAPTURE(seed);
      const SharedLayout layout = generate({settings, seed});
      const Grading grading = grade(*layout);
      bool wins = grading.grade.has_value();
      for (const Skill skill : {Skill::following, Skill::counting, Skill::linking}) {
        WorkBudget budget{1'000'000};
        wins = wins && (skill < grading.grade->skill ||
                        wins_by_every_doorway({*layout, skill, budget}, shortcuts));
      }
      CHECK(grading.guess_free == (wins ? Finding::yes : Finding::no));
    }
  }
  CHECK(shortcuts > 100);
}

}  // namespace dungeon::maze
