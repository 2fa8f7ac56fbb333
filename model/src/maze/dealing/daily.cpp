#include <array>
#include <chrono>

#include "dungeon/model/maze/puzzle.hpp"

namespace dungeon {
namespace {

std::chrono::year_month_day in_the_calendar(const Date& date) {
  return std::chrono::year{date.year} / date.month / date.day;
}

}  // namespace

bool is_valid(const Date& date) {
  // The ranges come first, because the calendar's types would cut a large number short.
  return date.year >= 1 && date.year <= 9999 && date.month >= 1 && date.month <= 12 &&
         date.day >= 1 && date.day <= 31 && in_the_calendar(date).ok();
}

std::optional<PuzzleName> daily_puzzle(const Date& date, PuzzleKind kind) {
  using enum Level;
  constexpr std::array from_monday{easy, medium, medium, hard, hard, hard, fiendish};
  if (!is_valid(date)) {
    return std::nullopt;
  }
  const std::chrono::weekday weekday{std::chrono::sys_days{in_the_calendar(date)}};
  const int number = (date.year * 10'000) + (date.month * 100) + date.day;
  return PuzzleName{from_monday[weekday.iso_encoding() - 1], static_cast<std::uint32_t>(number),
                    date, kind};
}

std::optional<Date> day_of(const PuzzleName& name) {
  const Date date{static_cast<int>(name.number / 10'000), static_cast<int>(name.number / 100 % 100),
                  static_cast<int>(name.number % 100)};
  const std::optional<PuzzleName> daily = daily_puzzle(date);
  return daily && daily->level == name.level ? std::optional{date} : std::nullopt;
}

}  // namespace dungeon
