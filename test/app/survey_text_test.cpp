#include "survey/survey_text.hpp"

#include <doctest/doctest.h>

namespace dungeon::app {
namespace {

Judgement with_par(int par) { return {5, Finding::yes, Finding::no, par, std::nullopt}; }

}  // namespace

TEST_CASE("tallies add up, and give the spread of par") {
  SurveyTotals totals;
  SurveyTotals more;
  for (const int par : {9, 7, 7}) {
    totals.add(with_par(par));
  }
  more.add(with_par(30));
  more.add(Judgement{});
  more.add(std::nullopt);
  totals.add(more);

  CHECK(totals.seeds() == 6);
  CHECK(totals.not_built() == 1);
  CHECK(totals.winnable()[Finding::yes] == 4);
  CHECK(totals.winnable()[Finding::unknown] == 1);
  CHECK(totals.fair()[Finding::no] == 5);
  CHECK(totals.pars_proved() == 4);
  CHECK(totals.par_percentile(0) == 7);
  CHECK(totals.par_percentile(50) == 7);
  CHECK(totals.par_percentile(75) == 9);
  CHECK(totals.par_percentile(100) == 30);
}

TEST_CASE("a survey leaves empty what is not known, and rounds its shares down") {
  std::string rows;
  SurveyTotals totals;
  for (const std::optional<Judgement>& judgement :
       {std::optional{Judgement{6, Finding::yes, Finding::yes, 8, 21}},
        std::optional{Judgement{9, Finding::yes, Finding::unknown, std::nullopt, std::nullopt}},
        std::optional<Judgement>{}}) {
    append_survey_row(rows, 40 + totals.seeds(), judgement);
    totals.add(judgement);
  }
  CHECK(rows == "40,6,yes,yes,8,21\n41,9,yes,unknown,,\n42,,no,no,,\n");
  CHECK(survey_summary({{}, 40}, totals) ==
        "3 seeds of 5 4 true 5 50 3, from 40\n"
        "not built: 1 (33.33%)\n"
        "winnable:  2 (66.66%)\n"
        "fair:      1 (33.33%), and unknown for 1 (33.33%)\n"
        "par:       8 to 8, median 8, middle half 8 to 8 (1 proved)");
}

TEST_CASE("grades add three columns and one line") {
  std::string rows = survey_header(true);
  SurveyTotals totals;
  const Judgement judgement{6, Finding::yes, Finding::yes, 8, 21};
  for (const Grading& grading : {Grading{Finding::yes, Grade{Skill::linking, 5, 2}},
                                 Grading{Finding::unknown, Grade{}}, Grading{Finding::no}}) {
    append_survey_row(rows, totals.seeds(), judgement, grading);
    totals.add(judgement);
    totals.add(grading);
  }
  CHECK(rows ==
        "seed,distance,winnable,fair,par,hinted,guess_free,skill,steps\n"
        "0,6,yes,yes,8,21,yes,3,5\n1,6,yes,yes,8,21,unknown,1,0\n2,6,yes,yes,8,21,no,,\n");
  CHECK(survey_summary({}, totals, true) ==
        survey_summary({}, totals) + "\nguess-free: 1 (33.33%), and unknown for 1 (33.33%)");
}

}  // namespace dungeon::app
