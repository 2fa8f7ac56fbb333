#include "maze/survey_text.hpp"

#include <doctest/doctest.h>

#include "dungeon/view/wording.hpp"

namespace dungeon::maze {

TEST_CASE("a survey leaves empty what is not known, and rounds its shares down") {
  std::string rows;
  Tally tally;
  for (const std::optional<Judgement>& judgement :
       {std::optional{Judgement{6, Finding::yes, Finding::yes, 8, 21}},
        std::optional{Judgement{9, Finding::yes, Finding::unknown, std::nullopt, std::nullopt}},
        std::optional<Judgement>{}}) {
    append_survey_row(rows, 40 + tally.seeds(), judgement);
    tally.add(judgement);
  }
  CHECK(rows == "40,6,yes,yes,8,21\n41,9,yes,unknown,,\n42,,no,no,,\n");
  CHECK(survey_summary({{}, 40}, tally) ==
        "3 seeds of 5 4 true 5 50 3, from 40\n"
        "not built: 1 (33.33%)\n"
        "winnable:  2 (66.66%)\n"
        "fair:      1 (33.33%), and unknown for 1 (33.33%)\n"
        "par:       8 to 8, median 8, middle half 8 to 8 (1 proved)");
}

TEST_CASE("grades add three columns and one line") {
  std::string rows = survey_header(true);
  Tally tally;
  const Judgement judgement{6, Finding::yes, Finding::yes, 8, 21};
  for (const Grading& grading : {Grading{Finding::yes, Grade{Skill::linking, 5, 2}},
                                 Grading{Finding::unknown, Grade{}}, Grading{Finding::no}}) {
    append_survey_row(rows, tally.seeds(), judgement, grading);
    tally.add(judgement);
    tally.add(grading);
  }
  CHECK(rows ==
        "seed,distance,winnable,fair,par,hinted,guess_free,skill,steps\n"
        "0,6,yes,yes,8,21,yes,3,5\n1,6,yes,yes,8,21,unknown,1,0\n2,6,yes,yes,8,21,no,,\n");
  CHECK(survey_summary({}, tally, true) ==
        survey_summary({}, tally) + "\nguess-free: 1 (33.33%), and unknown for 1 (33.33%)");
}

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
