#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "dungeon/model/maze/judgement.hpp"
#include "dungeon/model/maze/settings.hpp"

namespace dungeon::app {

/// With its newline.
std::string survey_header(bool with_grades);

/// The sum of many seeds' judgements. Its size does not grow with their number.
class SurveyTotals {
 public:
  /// Also adds the seed's line of CSV to `rows`. A seed with no judgement built no dungeon, so it
  /// is neither winnable nor fair. A grading adds its columns.
  void add(std::string& rows, std::uint64_t seed, const std::optional<Judgement>& judgement,
           const std::optional<Grading>& grading = {});
  void add(const SurveyTotals& other);

  std::uint64_t seeds() const { return seeds_; }
  /// A few lines, the last without its newline, on the seeds counted from `first.seed`.
  std::string summary(const Deal& first) const;

 private:
  /// How many seeds had each value.
  template <class Value>
  using Counts = std::map<Value, std::uint64_t>;

  std::uint64_t seeds_ = 0;
  std::uint64_t not_built_ = 0;
  Counts<Finding> winnable_;
  Counts<Finding> fair_;
  Counts<Finding> guess_free_;
  Counts<int> pars_;
};

}  // namespace dungeon::app
