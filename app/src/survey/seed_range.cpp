#include "survey/seed_range.hpp"

#include <algorithm>
#include <optional>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "survey/survey_text.hpp"

namespace dungeon::app {

SeedRange SeedRange::part(std::uint64_t number, std::uint64_t size) const {
  const std::uint64_t before = number * size;
  return {settings, first + before, std::min(size, count - before), with_grades};
}

void require_buildable(const SeedRange& range) {
  constexpr std::uint64_t most_tried = 4;
  const std::uint64_t last = range.first + (std::min(range.count, most_tried) - 1);
  for (std::uint64_t seed = range.first; seed != last; ++seed) {
    if (DungeonSession::start({range.settings, seed})) {
      return;
    }
  }
  DungeonSession::start({range.settings, last}).value();
}

SurveyedRange survey_range(const SeedRange& range, const std::stop_token& stop) {
  SurveyedRange surveyed;
  for (std::uint64_t i = 0; i < range.count && !stop.stop_requested(); ++i) {
    const Deal deal{range.settings, range.first + i};
    // For settings on the edge of possible, some seeds give no maze that can serve.
    const Expected<DungeonSession> game = DungeonSession::start(deal);
    const auto judgement = game ? std::optional{game->judge()} : std::nullopt;
    std::optional<Grading> grading;
    if (range.with_grades) {
      grading = game ? game->grade() : Grading{Finding::no};
      surveyed.totals.add(*grading);
    }
    append_survey_row(surveyed.rows, deal.seed, judgement, grading);
    surveyed.totals.add(judgement);
  }
  return surveyed;
}

}  // namespace dungeon::app
