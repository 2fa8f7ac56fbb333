#include <doctest/doctest.h>

#include "survey/survey_totals.hpp"

namespace dungeon::app {
namespace {

Judgement with_par(int par) { return {5, Finding::yes, Finding::no, par, std::nullopt}; }

}  // namespace

TEST_CASE("tallies add up, and give the spread of par") {
  std::string rows;
  SurveyTotals totals;
  SurveyTotals more;
  for (const int par : {9, 7, 7}) {
    totals.add(rows, 0, with_par(par));
  }
  more.add(rows, 0, with_par(30));
  more.add(rows, 0, Judgement{});
  more.add(rows, 0, std::nullopt);
  totals.add(more);
  CHECK(totals.summary({}) ==
        "6 seeds of 5 4 true 5 50 3, from 0\n"
        "not built: 1 (16.66%)\n"
        "winnable:  4 (66.66%), and unknown for 1 (16.66%)\n"
        "fair:      0 (0.00%), and unknown for 1 (16.66%)\n"
        "par:       7 to 30, median 7, middle half 7 to 9 (4 proved)");
}

TEST_CASE("a survey leaves empty what is not known, and rounds its shares down") {
  std::string rows;
  SurveyTotals totals;
  totals.add(rows, 40, Judgement{6, Finding::yes, Finding::yes, 8, 21});
  totals.add(rows, 41, Judgement{9, Finding::yes, Finding::unknown, std::nullopt, std::nullopt});
  totals.add(rows, 42, std::nullopt);
  CHECK(rows == "40,6,yes,yes,8,21\n41,9,yes,unknown,,\n42,,no,no,,\n");
  CHECK(totals.summary({{}, 40}) ==
        "3 seeds of 5 4 true 5 50 3, from 40\n"
        "not built: 1 (33.33%)\n"
        "winnable:  2 (66.66%)\n"
        "fair:      1 (33.33%), and unknown for 1 (33.33%)\n"
        "par:       8 to 8, median 8, middle half 8 to 8 (1 proved)");
}

TEST_CASE("grades add three columns and one line") {
  std::string rows = survey_header(true);
  std::string other_rows;
  SurveyTotals graded;
  SurveyTotals ungraded;
  const Judgement judgement{6, Finding::yes, Finding::yes, 8, 21};
  for (const Grading& grading : {Grading{Finding::yes, Grade{Skill::linking, 5, 2}},
                                 Grading{Finding::unknown, Grade{}}, Grading{Finding::no}}) {
    graded.add(rows, graded.seeds(), judgement, grading);
    ungraded.add(other_rows, ungraded.seeds(), judgement);
  }
  CHECK(rows ==
        "seed,distance,winnable,fair,par,hinted,guess_free,skill,steps\n"
        "0,6,yes,yes,8,21,yes,3,5\n1,6,yes,yes,8,21,unknown,1,0\n2,6,yes,yes,8,21,no,,\n");
  CHECK(graded.summary({}) ==
        ungraded.summary({}) + "\nguess-free: 1 (33.33%), and unknown for 1 (33.33%)");
}

}  // namespace dungeon::app
