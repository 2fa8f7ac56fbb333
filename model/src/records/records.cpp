#include "dungeon/model/maze/records.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

std::pair<Level, std::uint32_t> key_of(const PuzzleRecord& record) {
  return {record.level, record.number};
}

template <class Value>
std::optional<Value> least_of(const std::optional<Value>& one, const std::optional<Value>& other) {
  return one && (!other || *one < *other) ? one : other;
}

/// Days are counted by the calendar, so their length and the zone do not matter.
int day_number(const Date& date) {
  const std::chrono::sys_days day{std::chrono::year{date.year} / date.month / date.day};
  return static_cast<int>(day.time_since_epoch().count());
}

bool is_daily_of(const Date& date, const PuzzleName& name) {
  return daily_puzzle(date) == PuzzleName{name.level, name.number, date};
}

}  // namespace

const PuzzleRecord* Records::find(const PuzzleName& name) const {
  const std::pair key{name.level, name.number};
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

void Records::merge(const Records& other) {
  for (const PuzzleRecord& record : other.puzzles_) {
    keep_best(record);
  }
}

bool Records::update(DungeonSession& session, const Date& today) {
  using Rank = note::Attempt::Rank;
  DungeonState& state = state_of(session);
  const std::optional<PuzzleName>& name = session.origin().puzzle;
  if (!name || !is_valid(today) || (state.turn() == 0 && state.undos == 0 && state.hints == 0)) {
    return false;
  }
  const PuzzleRecord* known = find(*name);
  PuzzleRecord record = known != nullptr ? *known : PuzzleRecord{name->level, name->number};
  if (!state.attempt()) {
    // A game that a program began was not timed from its start.
    const bool is_first = record.attempts == 0 && state.groups() <= 1 && state.undos == 0;
    state.write(note::Attempt{today, is_first ? Rank::first : Rank::later});
    ++record.attempts;
  } else if (state.attempt()->rank == Rank::first && record.attempts > 1 && !record.time) {
    // Otherwise a second game could scout for a first that was left open.
    state.write(note::Attempt{state.attempt()->begun, Rank::later});
  }
  // A game may have been begun on another machine.
  record.attempts = std::max(record.attempts, 1U);

  const PuzzleResult result = *session.puzzle_result();
  record.stars = result.stars;
  if (result.solved && result.first_attempt) {
    record.time = result.time;
  }
  if (result.solved && is_daily_of(state.attempt()->begun, *name)) {
    record.daily = state.attempt()->begun;
  }
  return keep_best(record);
}

RecordsSummary Records::summary(const Date& today) const {
  RecordsSummary summary;
  std::set<int> days;
  for (const PuzzleRecord& record : puzzles_) {
    RecordsSummary::OfLevel& level = summary.levels.at(static_cast<std::size_t>(record.level));
    level.solved += record.stars > 0 ? 1U : 0U;
    level.with_three_stars += record.stars == 3 ? 1U : 0U;
    level.best_time = least_of(level.best_time, record.time);
    if (record.daily) {
      days.insert(day_number(*record.daily));
    }
  }
  // A player who flies west can find the last daily up to two dates ahead of the calendar.
  const int now = day_number(today);
  std::size_t run = 0;
  for (const int day : days) {
    run = days.contains(day - 1) ? run + 1 : 1;
    summary.longest_streak = std::max(summary.longest_streak, run);
    if (day >= now - 1 && day <= now + 2) {
      summary.streak = std::max(summary.streak, run);
    }
  }
  return summary;
}

}  // namespace dungeon
