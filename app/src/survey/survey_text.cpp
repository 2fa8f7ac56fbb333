#include "survey/survey_text.hpp"

#include <iterator>

#include <fmt/format.h>

#include "dungeon/view/wording.hpp"

namespace dungeon::app {
namespace {

std::string_view cell_of(Finding finding) {
  switch (finding) {
    case Finding::yes: return "yes";
    case Finding::no: return "no";
    case Finding::unknown: break;
  }
  return "unknown";
}

std::string cell_of(std::optional<int> number) { return number ? std::to_string(*number) : ""; }

std::string cells_of(const std::optional<Grade>& grade) {
  return grade ? fmt::format("{},{}", static_cast<int>(grade->skill), grade->steps) : ",";
}

/// Rounded down, so that 100% means all.
std::string share_of(std::uint64_t part, std::uint64_t whole) {
  const std::uint64_t hundredths = part * 10'000 / whole;
  return fmt::format("{} ({}.{:02}%)", part, hundredths / 100, hundredths % 100);
}

std::string shares_of(const FindingCounts& counts, std::uint64_t seeds) {
  std::string shares = share_of(counts[Finding::yes], seeds);
  if (counts[Finding::unknown] > 0) {
    shares += ", and unknown for " + share_of(counts[Finding::unknown], seeds);
  }
  return shares;
}

std::string spread_of_par(const SurveyTotals& totals) {
  if (totals.pars_proved() == 0) {
    return "none proved";
  }
  return fmt::format("{} to {}, median {}, middle half {} to {} ({} proved)",
                     totals.par_percentile(0), totals.par_percentile(100),
                     totals.par_percentile(50), totals.par_percentile(25),
                     totals.par_percentile(75), totals.pars_proved());
}

}  // namespace

std::string survey_header(bool with_grades) {
  return fmt::format("seed,distance,winnable,fair,par,hinted{}\n",
                     with_grades ? ",guess_free,skill,steps" : "");
}

void append_survey_row(std::string& rows, std::uint64_t seed,
                       const std::optional<Judgement>& judgement,
                       const std::optional<Grading>& grading) {
  const auto row = std::back_inserter(rows);
  if (judgement) {
    fmt::format_to(row, "{},{},{},{},{},{}", seed, judgement->distance,
                   cell_of(judgement->winnable), cell_of(judgement->fair), cell_of(judgement->par),
                   cell_of(judgement->hinted_actions));
  } else {
    fmt::format_to(row, "{},,no,no,,", seed);
  }
  if (grading) {
    fmt::format_to(row, ",{},{}", cell_of(grading->guess_free), cells_of(grading->grade));
  }
  rows += '\n';
}

std::string survey_summary(const Deal& first, const SurveyTotals& totals, bool with_grades) {
  const std::uint64_t seeds = totals.seeds();
  std::string summary = fmt::format("{} {} of {}, from {}\n", seeds, seeds == 1 ? "seed" : "seeds",
                                    maze::spell(first.settings), first.seed);
  if (totals.not_built() > 0) {
    summary += fmt::format("not built: {}\n", share_of(totals.not_built(), seeds));
  }
  summary += fmt::format("winnable:  {}\nfair:      {}\npar:       {}",
                         shares_of(totals.winnable(), seeds), shares_of(totals.fair(), seeds),
                         spread_of_par(totals));
  return with_grades ? summary + "\nguess-free: " + shares_of(totals.guess_free(), seeds) : summary;
}

}  // namespace dungeon::app
