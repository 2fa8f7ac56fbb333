#pragma once

#include <chrono>

#include "dungeon/model/maze/puzzle.hpp"

// Days are counted by the calendar, so their length and the zone do not matter.
namespace dungeon {

inline std::chrono::sys_days day_number(const Date& date) {
  return std::chrono::year{date.year} / date.month / date.day;
}

inline Date date_at_greenwich(Moment moment) {
  const std::chrono::year_month_day day{std::chrono::floor<std::chrono::days>(moment)};
  return {static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
          static_cast<int>(static_cast<unsigned>(day.day()))};
}

/// A day begins first at UTC+14, and ends last at UTC-12.
inline bool is_that_day_somewhere(const Date& date, Moment moment) {
  using namespace std::chrono_literals;
  return moment >= day_number(date) - 14h && moment < day_number(date) + 24h + 12h;
}

}  // namespace dungeon
