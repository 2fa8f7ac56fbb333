#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "dungeon/model/maze/judgement.hpp"

namespace dungeon::app {

class FindingCounts {
 public:
  std::uint64_t operator[](Finding finding) const { return counts_[slot(finding)]; }
  void add(Finding finding) { ++counts_[slot(finding)]; }
  void add(const FindingCounts& other);

 private:
  static std::size_t slot(Finding finding) { return static_cast<std::size_t>(finding); }

  std::array<std::uint64_t, 3> counts_{};
};

/// The sum of many seeds' judgements. Its size does not grow with their number.
class SurveyTotals {
 public:
  /// A seed with no judgement built no dungeon, so it is neither winnable nor fair.
  void add(const std::optional<Judgement>& judgement);
  void add(const Grading& grading) { guess_free_.add(grading.guess_free); }
  void add(const SurveyTotals& other);

  std::uint64_t seeds() const { return seeds_; }
  std::uint64_t not_built() const { return not_built_; }
  const FindingCounts& winnable() const { return winnable_; }
  const FindingCounts& fair() const { return fair_; }
  /// Of the seeds that were graded.
  const FindingCounts& guess_free() const { return guess_free_; }
  std::uint64_t pars_proved() const { return pars_proved_; }
  /// The least par that this percentage of the proved ones do not exceed. One must be proved.
  int par_percentile(int percent) const;

 private:
  std::uint64_t seeds_ = 0;
  std::uint64_t not_built_ = 0;
  std::uint64_t pars_proved_ = 0;
  FindingCounts winnable_;
  FindingCounts fair_;
  FindingCounts guess_free_;
  std::map<int, std::uint64_t> seeds_by_par_;
};

}  // namespace dungeon::app
