#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "dungeon/model/maze/settings.hpp"
#include "survey/survey_totals.hpp"

namespace dungeon::app {

/// With its newline.
std::string survey_header(bool with_grades);

/// Adds a line of CSV. A seed with no judgement built no dungeon. A grading adds its columns.
void append_survey_row(std::string& rows, std::uint64_t seed,
                       const std::optional<Judgement>& judgement,
                       const std::optional<Grading>& grading = {});

/// A few lines, the last without its newline, on the seeds counted from `first.seed`.
std::string survey_summary(const Deal& first, const SurveyTotals& totals, bool with_grades = false);

}  // namespace dungeon::app
