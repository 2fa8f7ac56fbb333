#pragma once

#include <cstdint>
#include <stop_token>
#include <string>

#include "dungeon/model/maze/settings.hpp"
#include "survey/survey_totals.hpp"

namespace dungeon::app {

/// Consecutive seeds of one kind of dungeon. There is at least one, and the last may be 2^64-1.
struct SeedRange {
  DungeonSettings settings;
  std::uint64_t first = 0;
  std::uint64_t count = 1;
  bool with_grades = false;

  /// How many parts there are, of `size` seeds each but for the last.
  std::uint64_t parts(std::uint64_t size) const { return ((count - 1) / size) + 1; }
  SeedRange part(std::uint64_t number, std::uint64_t size) const;
};

struct SurveyedRange {
  /// Already CSV, so that the thread that writes them has nothing else to do.
  std::string rows;
  SurveyTotals totals;
};

/// Throws an Error if none of the first few seeds can be built.
void require_buildable(const SeedRange& range);

SurveyedRange survey_range(const SeedRange& range, const std::stop_token& stop);

}  // namespace dungeon::app
