#include <span>
#include <utility>

#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/view/results.hpp"
#include "view_json.hpp"

namespace dungeon::web {
namespace {

Json daily_json(const Records& records, const PuzzleName& name) {
  const PuzzleRecord* const record = records.find(name);
  return {{"code", code_of(Deal{.settings = {}, .puzzle = name})},
          {"level", level_name(name.level)},
          {"stars", record != nullptr ? record->stars : 0}};
}

Json levels_json(std::span<const RecordsSummary::OfLevel> of_levels) {
  Json levels = Json::array();
  for (const Level level : all_levels) {
    const auto& of_level = of_levels[static_cast<std::size_t>(level)];
    levels.push_back({{"level", level_name(level)},
                      {"solved", of_level.solved},
                      {"withThreeStars", of_level.with_three_stars},
                      {"bestTime", json_or_null(of_level.best_time, maze::clock_time)}});
  }
  return levels;
}

Json summarize_records(const Request& request) {
  const Records records = records_in(request);
  const Date today = read_date(request.text("today")).value();
  const RecordsSummary summary = records.summary(today);
  return {{"daily", daily_json(records, *daily_puzzle(today))},
          {"dailyHunt", daily_json(records, *daily_puzzle(today, PuzzleKind::hunt))},
          {"levels", levels_json(summary.levels)},
          {"huntLevels", levels_json(summary.hunt_levels)},
          {"streak", summary.streak},
          {"longestStreak", summary.longest_streak}};
}

Json export_records(const Request& request) { return records_in(request).text(); }

Json merge_records(const Request& request) {
  Records records = records_in(request);
  records.merge(Records::read(request.bytes).value());
  return records.text_to_store().value();
}

}  // namespace

Records records_in(const Request& request) {
  if (request.arguments.at("records").is_null()) {
    return {};
  }
  // Every turn comes with the records, which seldom change and may hold years of play.
  static std::optional<std::pair<std::string, Records>> latest;
  if (const std::string text = request.text("records"); !latest || latest->first != text) {
    latest = {text, Records::read(text).value()};
  }
  return latest->second;
}

void add_records_calls(Calls& calls) {
  calls["records.summary"] = summarize_records;
  calls["records.export"] = export_records;
  calls["records.merge"] = merge_records;
}

}  // namespace dungeon::web
