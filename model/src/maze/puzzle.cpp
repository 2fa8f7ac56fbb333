#include "dungeon/model/maze/puzzle.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/format.h>

#include "dungeon/model/fault.hpp"
#include "text/utf8.hpp"

namespace dungeon {

bool is_valid(const Date& date) {
  // The ranges come first, because the calendar's types would cut a large number short.
  return date.year >= 1 && date.year <= 9999 && date.month >= 1 && date.month <= 12 &&
         date.day >= 1 && date.day <= 31 &&
         (std::chrono::year{date.year} / date.month / date.day).ok();
}

std::optional<PuzzleName> daily_puzzle(const Date& date, PuzzleKind kind) {
  using enum Level;
  constexpr std::array from_monday{easy, medium, medium, hard, hard, hard, fiendish};
  if (!is_valid(date)) {
    return std::nullopt;
  }
  const std::chrono::weekday weekday{std::chrono::year{date.year} / date.month / date.day};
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

std::string_view level_name(Level level) {
  constexpr auto names = std::to_array<std::string_view>({"easy", "medium", "hard", "fiendish"});
  return names.at(static_cast<std::size_t>(level));
}

std::string_view kind_name(PuzzleKind kind) {
  constexpr auto names = std::to_array<std::string_view>({"treasure", "hunt"});
  return names.at(static_cast<std::size_t>(kind));
}

std::string iso_date(const Date& date) {
  return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

Expected<Level> read_level(std::string_view text) {
  const auto found = std::ranges::find(all_levels, text::ascii_lower(text::trim(text)), level_name);
  return found != all_levels.end() ? Expected{*found}
                                   : Error{Fault::unknown_level, text::cited(text)};
}

Expected<PuzzleKind> read_kind(std::string_view text) {
  const auto found =
      std::ranges::find(all_puzzle_kinds, text::ascii_lower(text::trim(text)), kind_name);
  return found != all_puzzle_kinds.end() ? Expected{*found}
                                         : Error{Fault::unknown_kind, text::cited(text)};
}

Expected<std::uint32_t> read_puzzle_number(std::string_view text) {
  if (const std::uint32_t number = text::number_in<std::uint32_t>(text).value_or(0); number > 0) {
    return number;
  }
  return Error{Fault::bad_puzzle_number, text::cited(text)};
}

Expected<Date> read_date(std::string_view text) {
  const auto part = [&](std::size_t start, std::size_t size) {
    return text::number_in<std::uint16_t>(text.substr(start, size));
  };
  if (text.size() != 10 || text[4] != '-' || text[7] != '-' || !part(0, 4) || !part(5, 2) ||
      !part(8, 2)) {
    return Error{Fault::bad_date, text::cited(text)};
  }
  const Date date{*part(0, 4), *part(5, 2), *part(8, 2)};
  return is_valid(date) ? Expected{date} : Error{Fault::no_such_date, text};
}

}  // namespace dungeon
