#include <algorithm>
#include <iostream>
#include <limits>
#include <system_error>

#include <sched.h>

#include "commands/commands.hpp"
#include "options/game_argument.hpp"
#include "survey/survey_totals.hpp"
#include "system/ordered_work.hpp"
#include "system/progress_bar.hpp"

namespace dungeon::app {
namespace {

/// Consecutive seeds of one kind of dungeon. There is at least one, and the last may be 2^64-1.
struct SeedRange {
  DungeonSettings settings;
  std::uint64_t first = 0;
  std::uint64_t count = 1;
  bool with_grades = false;
};

struct SurveyedRange {
  /// Already CSV, so that the thread that writes them has nothing else to do.
  std::string rows;
  SurveyTotals totals;
};

SeedRange seed_range_in(const Arguments& arguments) {
  constexpr std::uint64_t usual_count = 1000;
  constexpr std::uint64_t last_seed = std::numeric_limits<std::uint64_t>::max();
  const DungeonSettings settings = settings_in(arguments);
  const std::uint64_t first = arguments.number("from").value_or(0);
  const std::uint64_t later_seeds = last_seed - first;
  const std::uint64_t count =
      arguments.number("count", 1).value_or(std::min(usual_count - 1, later_seeds) + 1);
  if (count - 1 > later_seeds) {
    fail("--count {} from {} runs past the last seed, {}; make it {} or less", count, first,
         last_seed, later_seeds + 1);
  }
  return {settings, first, count, arguments.has("grades")};
}

/// Throws an Error if none of the first few seeds can be built.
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
    }
    surveyed.totals.add(surveyed.rows, deal.seed, judgement, grading);
  }
  return surveyed;
}

/// Those that this process may run on, which can be fewer than the machine has.
std::uint64_t usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0
             ? static_cast<unsigned>(CPU_COUNT(&cores))
             : std::max(std::thread::hardware_concurrency(), 1U);
}

/// Some milliseconds of work, but never so much of the range that a thread goes without.
std::uint64_t seeds_per_task(const SeedRange& range, std::uint64_t jobs) {
  constexpr int locations_per_task = 4096;
  constexpr std::uint64_t least_tasks_per_job = 32;
  const auto by_size = static_cast<std::uint64_t>(locations_per_task /
                                                  (range.settings.rows * range.settings.columns));
  return std::max<std::uint64_t>(std::min(by_size, range.count / jobs / least_tasks_per_job), 1);
}

/// Stops early if standard output fails.
SurveyTotals write_survey(const SeedRange& range, std::uint64_t jobs) {
  const std::uint64_t size = seeds_per_task(range, jobs);
  const std::uint64_t tasks = ((range.count - 1) / size) + 1;
  const auto survey_part = [&](std::uint64_t number, const std::stop_token& stop) {
    const std::uint64_t before = number * size;
    return survey_range({range.settings, range.first + before, std::min(size, range.count - before),
                         range.with_grades},
                        stop);
  };
  OrderedWork<SurveyedRange> work{tasks, std::min(jobs, tasks), survey_part};
  const bool rows_meet_the_bar = ::isatty(STDOUT_FILENO) == 1;
  ProgressBar bar{"Surveying"};
  SurveyTotals totals;
  std::cout << survey_header(range.with_grades);
  while (std::cout.flush() && !work.finished()) {
    bar.show(totals.seeds(), range.count);
    const SurveyedRange part = work.next();
    if (rows_meet_the_bar) {
      bar.wipe();
    }
    std::cout << part.rows;
    totals.add(part.totals);
  }
  return totals;
}

}  // namespace

ExitCode run_survey(const Arguments& arguments) {
  constexpr std::uint64_t most_jobs = 1024;
  const SeedRange range = seed_range_in(arguments);
  const std::uint64_t jobs = arguments.number("jobs", 1, most_jobs).value_or(usable_cores());
  require_buildable(range);
  try {
    const SurveyTotals totals = write_survey(range, jobs);
    if (std::cout) {
      notice("{}", totals.summary({range.settings, range.first}));
    }
  } catch (const std::system_error& error) {
    fail("cannot start {} threads: {}; lower --jobs, or allow more memory", jobs,
         error.code().message());
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
