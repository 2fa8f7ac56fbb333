#include "survey/survey_totals.hpp"

#include <algorithm>
#include <functional>

namespace dungeon::app {

void FindingCounts::add(const FindingCounts& other) {
  std::ranges::transform(counts_, other.counts_, counts_.begin(), std::plus{});
}

void SurveyTotals::add(const std::optional<Judgement>& judgement) {
  ++seeds_;
  not_built_ += judgement ? 0U : 1U;
  winnable_.add(judgement ? judgement->winnable : Finding::no);
  fair_.add(judgement ? judgement->fair : Finding::no);
  if (judgement && judgement->par) {
    ++pars_proved_;
    ++seeds_by_par_[*judgement->par];
  }
}

void SurveyTotals::add(const SurveyTotals& other) {
  seeds_ += other.seeds_;
  not_built_ += other.not_built_;
  pars_proved_ += other.pars_proved_;
  winnable_.add(other.winnable_);
  fair_.add(other.fair_);
  guess_free_.add(other.guess_free_);
  for (const auto& [par, seeds] : other.seeds_by_par_) {
    seeds_by_par_[par] += seeds;
  }
}

int SurveyTotals::par_percentile(int percent) const {
  const std::uint64_t wanted = ((pars_proved_ * static_cast<unsigned>(percent)) + 99) / 100;
  auto entry = seeds_by_par_.begin();
  for (std::uint64_t passed = entry->second; passed < wanted; passed += entry->second) {
    ++entry;
  }
  return entry->first;
}

}  // namespace dungeon::app
