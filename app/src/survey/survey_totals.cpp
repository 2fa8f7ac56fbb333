#include "survey/survey_totals.hpp"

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

/// Rounded down, so that 100% means all.
std::string share_of(std::uint64_t part, std::uint64_t whole) {
  const std::uint64_t hundredths = part * 10'000 / whole;
  return fmt::format("{} ({}.{:02}%)", part, hundredths / 100, hundredths % 100);
}

std::string shares_of(std::map<Finding, std::uint64_t> counts, std::uint64_t seeds) {
  std::string shares = share_of(counts[Finding::yes], seeds);
  if (counts[Finding::unknown] > 0) {
    shares += ", and unknown for " + share_of(counts[Finding::unknown], seeds);
  }
  return shares;
}

std::string spread_of(const std::map<int, std::uint64_t>& pars) {
  std::uint64_t proved = 0;
  for (const auto& [par, seeds] : pars) {
    proved += seeds;
  }
  // The least par that this percentage of the proved ones do not exceed.
  const auto percentile = [&](unsigned percent) {
    auto entry = pars.begin();
    for (std::uint64_t passed = entry->second; passed * 100 < proved * percent;
         passed += entry->second) {
      ++entry;
    }
    return entry->first;
  };
  return proved == 0
             ? "none proved"
             : fmt::format("{} to {}, median {}, middle half {} to {} ({} proved)", percentile(0),
                           percentile(100), percentile(50), percentile(25), percentile(75), proved);
}

void add_counts(auto& sum, const auto& more) {
  for (const auto& [value, seeds] : more) {
    sum[value] += seeds;
  }
}

}  // namespace

std::string survey_header(bool with_grades) {
  return fmt::format("seed,distance,winnable,fair,par,hinted{}\n",
                     with_grades ? ",guess_free,skill,steps" : "");
}

void SurveyTotals::add(std::string& rows, std::uint64_t seed,
                       const std::optional<Judgement>& judgement,
                       const std::optional<Grading>& grading) {
  const Judgement found = judgement.value_or(Judgement{0, Finding::no, Finding::no, {}, {}});
  ++seeds_;
  not_built_ += judgement ? 0U : 1U;
  ++winnable_[found.winnable];
  ++fair_[found.fair];
  if (found.par) {
    ++pars_[*found.par];
  }
  const auto row = std::back_inserter(rows);
  fmt::format_to(row, "{},{},{},{},{},{}", seed, judgement ? cell_of(found.distance) : "",
                 cell_of(found.winnable), cell_of(found.fair), cell_of(found.par),
                 cell_of(found.hinted_actions));
  if (grading) {
    ++guess_free_[grading->guess_free];
    const std::optional<Grade>& grade = grading->grade;
    fmt::format_to(
        row, ",{},{}", cell_of(grading->guess_free),
        grade ? fmt::format("{},{}", static_cast<int>(grade->skill), grade->steps) : ",");
  }
  rows += '\n';
}

void SurveyTotals::add(const SurveyTotals& other) {
  seeds_ += other.seeds_;
  not_built_ += other.not_built_;
  add_counts(winnable_, other.winnable_);
  add_counts(fair_, other.fair_);
  add_counts(guess_free_, other.guess_free_);
  add_counts(pars_, other.pars_);
}

std::string SurveyTotals::summary(const Deal& first) const {
  return fmt::format("{} {} of {}, from {}\n{}winnable:  {}\nfair:      {}\npar:       {}{}",
                     seeds_, seeds_ == 1 ? "seed" : "seeds", maze::spell(first.settings),
                     first.seed,
                     not_built_ == 0 ? "" : "not built: " + share_of(not_built_, seeds_) + '\n',
                     shares_of(winnable_, seeds_), shares_of(fair_, seeds_), spread_of(pars_),
                     guess_free_.empty() ? "" : "\nguess-free: " + shares_of(guess_free_, seeds_));
}

}  // namespace dungeon::app
