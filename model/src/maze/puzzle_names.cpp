#include "dungeon/model/maze/puzzle_names.hpp"

#include <array>

#include <fmt/format.h>

#include "dungeon/model/text.hpp"
#include "text/utf8.hpp"

namespace dungeon {

using text::cited;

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
  const std::string said = text::ascii_lower(text::trim(text));
  for (const Level level : all_levels) {
    if (said == level_name(level)) {
      return level;
    }
  }
  return Error{
      fmt::format("there is no level {}: choose easy, medium, hard or fiendish", cited(text))};
}

Expected<PuzzleKind> read_kind(std::string_view text) {
  const std::string said = text::ascii_lower(text::trim(text));
  for (const PuzzleKind kind : all_puzzle_kinds) {
    if (said == kind_name(kind)) {
      return kind;
    }
  }
  return Error{fmt::format("there is no kind of puzzle {}: choose treasure or hunt", cited(text))};
}

Expected<std::uint32_t> read_puzzle_number(std::string_view text) {
  if (const std::uint32_t number = text::number_in<std::uint32_t>(text).value_or(0); number > 0) {
    return number;
  }
  return Error{fmt::format("a puzzle's number is from 1 to 4294967295, not {}", cited(text))};
}

Expected<Date> read_date(std::string_view text) {
  const auto part = [&](std::size_t start, std::size_t size) {
    return text::number_in<std::uint16_t>(text.substr(start, size));
  };
  if (text.size() != 10 || text[4] != '-' || text[7] != '-' || !part(0, 4) || !part(5, 2) ||
      !part(8, 2)) {
    return Error{fmt::format("a date is written as YYYY-MM-DD, not {}", cited(text))};
  }
  const Date date{*part(0, 4), *part(5, 2), *part(8, 2)};
  if (!is_valid(date)) {
    return Error{fmt::format("there is no such date as {}", text)};
  }
  return date;
}

}  // namespace dungeon
