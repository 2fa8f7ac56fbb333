#include <set>

#include "dungeon/model/maze/puzzle.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze {
namespace {

std::string tally(std::size_t count, std::string_view one, std::string_view many) {
  return count == 0 ? fmt::format("no {}", many)
                    : text::counted(static_cast<long long>(count), one, many);
}

/// A symbol for each kill, on a line of their own. The flights themselves would be a spoiler.
std::string kills_line(const PuzzleResult& result, Charset charset) {
  const auto symbol_of = [&](KillStyle style) {
    return charset == Charset::ascii ? word_in(style, {"=", "~", "?", "x"})
                                     : word_in(style, {"→", "↱", "?", "✗"});
  };
  const Phrases key =
      each_of(std::set<KillStyle>{result.kills.begin(), result.kills.end()}, [&](KillStyle style) {
        return fmt::format("{} {}", symbol_of(style),
                           word_in(style, {"straight", "crooked", "hinted", "after a miss"}));
      });
  const std::string row = joined(each_of(result.kills, symbol_of), " ");
  return row.empty() ? row : fmt::format("Kills: {} ({})\n", row, joined(key, ", "));
}

std::string tallies(const PuzzleResult& result) {
  const KindView& kind = view_of(result.name.kind);
  return fmt::format("{}, {} and {}{}{}", tally(result.hints, "hint", "hints"),
                     tally(result.gambles, "gamble", "gambles"),
                     tally(result.deaths, kind.loss, kind.losses),
                     result.first_attempt ? "" : ", at a later attempt",
                     result.saw_map ? ", after seeing the whole map" : "");
}

/// A game that no clock was told of has no time.
std::string in_time(const PuzzleResult& result) {
  return result.time.count() > 0 ? " in " + clock_time(result.time) : "";
}

}  // namespace

std::string title_of(const PuzzleName& name) {
  if (name == guided_hunt) {
    return "Guided hunt";
  }
  const std::string_view kind = view_of(name.kind).noun;
  if (name.date) {
    return fmt::format("Daily {} {} ({})", kind, iso_date(*name.date), level_name(name.level));
  }
  return capitalised(fmt::format("{} {} {}", level_name(name.level), kind, name.number));
}

std::string clock_time(std::chrono::milliseconds time) {
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
  return seconds < 3600
             ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
             : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string next_star(const PuzzleResult& result) {
  if (result.stars == 1) {
    return result.saw_map ? "The second star is for solving with no hint and no look at the map."
                          : "The second star is for solving with no hint.";
  }
  const std::string_view loss = view_of(result.name.kind).loss;
  return result.stars == 2
             ? fmt::format("The third star is for a first attempt with no gamble and no {}.", loss)
             : "";
}

std::string leaving_question(int treasures_left) {
  return fmt::format("There is still treasure in {}, and leaving now earns no star. Leave anyway?",
                     how_many(treasures_left, "place"));
}

std::string streak_notice(const DungeonSession& session, Moment now) {
  const std::optional<PuzzleResult> result = session.puzzle_result();
  if (!result || !result->name.date || result->solved || session.counts_for_streak(now) == true) {
    return "";
  }
  return fmt::format(
      "This is the puzzle of {}. Begun on another day, it earns stars but adds nothing to a "
      "streak.",
      iso_date(*result->name.date));
}

std::string result_text(const PuzzleResult& result) {
  if (!result.solved) {
    return std::string{view_of(result.name.kind).unsolved};
  }
  const std::string advice = next_star(result);
  return fmt::format("Solved{}: {} of 3 stars, with {}.\n{}", in_time(result), result.stars,
                     tallies(result), advice.empty() ? advice : advice + '\n');
}

std::string share_text(const PuzzleResult& result, Charset charset) {
  const std::string_view earned = charset == Charset::ascii ? "*" : "★";
  const std::string_view missed = charset == Charset::ascii ? "." : "☆";
  std::string stars;
  for (int star = 1; star <= 3; ++star) {
    stars += star <= result.stars ? earned : missed;
  }
  return fmt::format("Dungeon: {}\n{} {}{}\n{}With {}\n", title_of(result.name), stars,
                     result.solved ? "Solved" : "Not solved", in_time(result),
                     kills_line(result, charset), tallies(result));
}

std::string records_text(const Records& records, const Date& today) {
  const RecordsSummary summary = records.summary(today);
  const auto table = [](std::string_view heading, const auto& levels) {
    constexpr std::string_view row = "{:<9} {:>6} {:>8} {:>10}\n";
    std::string rows = fmt::format(row, heading, "Solved", "3 stars", "Best time");
    for (const Level level : all_levels) {
      const RecordsSummary::OfLevel& of = levels.at(static_cast<std::size_t>(level));
      rows += fmt::format(row, level_name(level), of.solved, of.with_three_stars,
                          of.best_time ? clock_time(*of.best_time) : "-");
    }
    return rows;
  };
  std::string text = table("Level", summary.levels) + '\n' + table("Hunt", summary.hunt_levels);
  text += fmt::format("\nDaily streak: {} (longest: {})\n", summary.streak, summary.longest_streak);

  std::string solved;
  for (const PuzzleRecord& record : records.puzzles()) {
    if (record.stars > 0) {
      solved += fmt::format("{}: {}{}\n", title_of(record.name()), how_many(record.stars, "star"),
                            record.time ? " in " + clock_time(*record.time) : "");
    }
  }
  return solved.empty() ? text : solved + '\n' + text;
}

}  // namespace dungeon::maze
