#include "survey/seed_range.hpp"

#include <algorithm>
#include <optional>

#include "maze/building/generator.hpp"
#include "maze/judging/grading.hpp"
#include "maze/survey_text.hpp"

namespace dungeon::app {
namespace {

/// Null if this seed gives no maze that can serve, as happens for settings on the edge of possible.
maze::SharedLayout try_to_build(const Deal& deal) {
  try {
    return maze::generate(deal);
  } catch (const maze::ImpossibleSettings&) {
    return nullptr;
  }
}

}  // namespace

SeedRange SeedRange::part(std::uint64_t number, std::uint64_t size) const {
  const std::uint64_t before = number * size;
  return {settings, first + before, std::min(size, count - before), with_grades};
}

void require_buildable(const SeedRange& range) {
  constexpr std::uint64_t most_tried = 4;
  const std::uint64_t last = range.first + (std::min(range.count, most_tried) - 1);
  for (std::uint64_t seed = range.first; seed != last; ++seed) {
    if (try_to_build({range.settings, seed})) {
      return;
    }
  }
  maze::generate({range.settings, last});
}

SurveyedRange survey_range(const SeedRange& range, const std::stop_token& stop) {
  SurveyedRange surveyed;
  for (std::uint64_t i = 0; i < range.count && !stop.stop_requested(); ++i) {
    const Deal deal{range.settings, range.first + i};
    const maze::SharedLayout layout = try_to_build(deal);
    const auto judgement = layout ? std::optional{maze::judge(layout)} : std::nullopt;
    std::optional<Grading> grading;
    if (range.with_grades) {
      grading = layout ? maze::grade(*layout) : Grading{Finding::no};
      surveyed.tally.add(*grading);
    }
    maze::append_survey_row(surveyed.rows, deal.seed, judgement, grading);
    surveyed.tally.add(judgement);
  }
  return surveyed;
}

}  // namespace dungeon::app
