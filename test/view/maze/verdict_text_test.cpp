#include <doctest/doctest.h>

#include "maze/maze_words.hpp"

namespace dungeon::maze {

TEST_CASE("a dealt dungeon's caveat says how the search ended, and what is proved") {
  using enum SeedSearch::Outcome;
  using enum SeedSearch::Assurance;
  CHECK(caveat_on({found, 1, guess_free}).empty());
  CHECK(caveat_on({none_found, 1, fair}) ==
        "None of the dungeons tried with these settings is guess-free. The hints win this one, "
        "but other sound play may run out of arrows.");
  CHECK(caveat_on({undecided, 1, winnable}) ==
        "No dungeon was proved guess-free before the search stopped at its budget. This one can "
        "be won, but it may take luck.");
  CHECK(caveat_on({too_large, 1, nothing}) ==
        "These dungeons are too large to judge. This one may take luck, or have no sure win at "
        "all.");
}

TEST_CASE("a verdict claims only what is proved") {
  using enum NoSureWin::Cause;
  const auto says = [](const DungeonSolution& solution, std::string_view words) {
    return verdict_on(solution).find(words) != std::string::npos;
  };
  const std::vector<Action> actions(7, PickArrows{});
  CHECK(says(SureWin{actions, true}, "7 actions, which is par"));
  CHECK(says(SureWin{actions, false}, "7 actions, not proved the shortest"));
  CHECK(says(NoSureWin{too_few_arrows, 6, 4}, "takes 6 arrows, and no more than 4 can be had"));
  CHECK(says(NoSureWin{arrows_cost_too_much, 4, 5}, "on other Otyughs"));
  CHECK(says(NoSureWin{}, "no passage"));
  CHECK(says(Undecided{}, "undecided"));
}

}  // namespace dungeon::maze
