#include "dungeon/model/maze/records.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

/// Days are counted by the calendar, so their length and the zone do not matter.
std::chrono::sys_days day_number(const Date& date) {
  return std::chrono::year{date.year} / date.month / date.day;
}

Date date_at_greenwich(Moment moment) {
  const std::chrono::year_month_day day{std::chrono::floor<std::chrono::days>(moment)};
  return {static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
          static_cast<int>(static_cast<unsigned>(day.day()))};
}

/// A day begins first at UTC+14, and ends last at UTC-12.
bool is_that_day_somewhere(const Date& date, Moment moment) {
  using namespace std::chrono_literals;
  return moment >= day_number(date) - 14h && moment < day_number(date) + 24h + 12h;
}

std::tuple<PuzzleKind, Level, std::uint32_t> key_of(const PuzzleRecord& record) {
  return {record.kind, record.level, record.number};
}

PuzzleRecord blank_record(const PuzzleName& name) {
  return {.level = name.level, .number = name.number, .kind = name.kind};
}

template <class Value>
std::optional<Value> least_of(const std::optional<Value>& one, const std::optional<Value>& other) {
  return one && (!other || *one < *other) ? one : other;
}

/// An attempt that counts for the streak bears its puzzle's date, and no other does.
Date date_of_attempt(const PuzzleName& name, const PlayTimes& times) {
  const std::optional<Date> day = day_of(name);
  return day && (is_that_day_somewhere(*day, times.opened) ||
                 is_that_day_somewhere(*day, times.now))
             ? *day
             : date_at_greenwich(times.now);
}

bool is_begun(const DungeonState& state) {
  return state.attempt || state.groups() > 0 || state.undos > 0 || state.hints > 0 ||
         state.is_map_revealed;
}

}  // namespace

std::optional<bool> DungeonSession::counts_for_streak(Moment now) const {
  const std::optional<Date> day = origin().puzzle ? day_of(*origin().puzzle) : std::nullopt;
  if (!day) {
    return std::nullopt;
  }
  const std::optional<note::Attempt>& attempt = state_of(*this).attempt;
  return attempt ? attempt->begun == *day : is_that_day_somewhere(*day, now);
}

PuzzleName PuzzleRecord::name() const { return {level, number, day_of({level, number}), kind}; }

const PuzzleRecord* Records::find(const PuzzleName& name) const {
  const auto key = key_of(blank_record(name));
  const auto found = std::ranges::lower_bound(puzzles_, key, {}, key_of);
  return found != puzzles_.end() && key_of(*found) == key ? &*found : nullptr;
}

bool Records::keep_best(const PuzzleRecord& record) {
  const auto kept = std::ranges::lower_bound(puzzles_, key_of(record), {}, key_of);
  if (kept == puzzles_.end() || key_of(*kept) != key_of(record)) {
    puzzles_.insert(kept, record);
    return true;
  }
  const PuzzleRecord before = *kept;
  kept->attempts = std::max(before.attempts, record.attempts);
  kept->stars = std::max(before.stars, record.stars);
  kept->time = least_of(before.time, record.time);
  kept->daily = least_of(before.daily, record.daily);
  return *kept != before;
}

void Records::tidy() {
  // In order, each is kept at the end, so that nothing has to make way.
  std::ranges::sort(puzzles_, {}, key_of);
  for (const PuzzleRecord& record : std::exchange(puzzles_, {})) {
    keep_best(record);
  }
}

void Records::merge(const Records& other) {
  if (&other != this && !other.puzzles_.empty()) {
    puzzles_.insert(puzzles_.end(), other.puzzles_.begin(), other.puzzles_.end());
    tidy();
  }
}

bool Records::update(DungeonSession& session, const PlayTimes& times) {
  using Rank = note::Attempt::Rank;
  DungeonState& state = state_of(session);
  const std::optional<PuzzleName>& name = session.origin().puzzle;
  if (!name || name == guided_hunt || !is_valid(date_at_greenwich(times.now)) || !is_begun(state)) {
    return false;
  }
  const PuzzleRecord* known = find(*name);
  PuzzleRecord record = known != nullptr ? *known : blank_record(*name);
  if (!state.attempt) {
    // A game that a program began was not timed from its start.
    const bool is_first = record.attempts == 0 && state.groups() <= 1 && state.undos == 0;
    state.write(note::Attempt{date_of_attempt(*name, times), is_first ? Rank::first : Rank::later});
    ++record.attempts;
  } else if (state.attempt->rank == Rank::first && record.attempts > 1 && !record.time) {
    // Otherwise a second game could scout for a first that was left open.
    state.write(note::Attempt{state.attempt->begun, Rank::later});
  }
  const bool is_new_attempt = keep_best(record);
  return enter(session) || is_new_attempt;
}

bool Records::enter(const DungeonSession& session) {
  const std::optional<note::Attempt>& attempt = state_of(session).attempt;
  const std::optional<PuzzleResult> result = session.puzzle_result();
  if (!attempt || !result || result->name == guided_hunt) {
    return false;
  }
  PuzzleRecord record = blank_record(result->name);
  record.attempts = 1;
  record.stars = result->stars;
  if (result->solved && result->first_attempt && !result->saw_map) {
    record.time = result->time;
  }
  if (result->solved && attempt->begun == day_of(result->name)) {
    record.daily = attempt->begun;
  }
  return keep_best(record);
}

RecordsSummary Records::summary(const Date& today) const {
  RecordsSummary summary;
  std::set<std::chrono::sys_days> solved_days;
  for (const PuzzleRecord& record : puzzles_) {
    auto& levels = record.kind == PuzzleKind::hunt ? summary.hunt_levels : summary.levels;
    RecordsSummary::OfLevel& level = levels.at(static_cast<std::size_t>(record.level));
    level.solved += record.stars > 0 ? 1U : 0U;
    level.with_three_stars += record.stars == 3 ? 1U : 0U;
    level.best_time = least_of(level.best_time, record.time);
    if (record.daily) {
      solved_days.insert(day_number(*record.daily));
    }
  }
  // A player who flies west can find the last daily up to two dates ahead of the calendar.
  constexpr std::chrono::days one_day{1};
  const std::chrono::sys_days now = day_number(today);
  std::size_t run = 0;
  for (const std::chrono::sys_days day : solved_days) {
    run = solved_days.contains(day - one_day) ? run + 1 : 1;
    summary.longest_streak = std::max(summary.longest_streak, run);
    if (day >= now - one_day && day <= now + (2 * one_day)) {
      summary.streak = std::max(summary.streak, run);
    }
  }
  return summary;
}

}  // namespace dungeon
