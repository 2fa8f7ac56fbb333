#pragma once

#include <array>
#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "dungeon/model/expected.hpp"

namespace dungeon {

/// How hard a puzzle is. docs/puzzles.md gives the settings and the grade of each level.
enum class Level : std::uint8_t { easy, medium, hard, fiendish };

inline constexpr std::array all_levels{Level::easy, Level::medium, Level::hard, Level::fiendish};

/// What a puzzle asks for: to leave with all the treasure, or to slay every Otyugh.
enum class PuzzleKind : std::uint8_t { treasure, hunt };

inline constexpr std::array all_puzzle_kinds{PuzzleKind::treasure, PuzzleKind::hunt};

/// A day of the Gregorian calendar. The library reads no clock: it is told the date.
struct Date {
  int year = 1970;
  int month = 1;
  int day = 1;

  auto operator<=>(const Date&) const = default;
};

/// An instant, which is the same in every time zone.
using Moment = std::chrono::sys_seconds;

/// Whether there is such a day, in the years 1 to 9999.
bool is_valid(const Date& date);

/// Names one puzzle, the same everywhere and in every release.
struct PuzzleName {
  Level level = Level::easy;
  /// From 1.
  std::uint32_t number = 1;
  /// The day whose puzzle this is, if it was asked for by date.
  std::optional<Date> date = {};
  PuzzleKind kind = PuzzleKind::treasure;

  bool operator==(const PuzzleName&) const = default;
};

/// The hunt to learn on. It is the only puzzle numbered 0, and records leave it out.
inline constexpr PuzzleName guided_hunt{Level::easy, 0, std::nullopt, PuzzleKind::hunt};

/// The puzzle of a day, or nothing if the date is not valid. The day of the week sets its level,
/// and its number is the date written as YYYYMMDD.
std::optional<PuzzleName> daily_puzzle(const Date& date, PuzzleKind kind = PuzzleKind::treasure);
/// The day whose puzzle this is, however it was asked for. Nothing for most numbers.
std::optional<Date> day_of(const PuzzleName& name);

// How the parts of a puzzle's name are written, in options, links, saves and records alike.
/// "easy", "medium", "hard" or "fiendish".
std::string_view level_name(Level level);
/// "treasure" or "hunt".
std::string_view kind_name(PuzzleKind kind);
/// "2026-03-29".
std::string iso_date(const Date& date);

/// In any letter case.
Expected<Level> read_level(std::string_view text);
Expected<PuzzleKind> read_kind(std::string_view text);
/// From 1 to 4294967295.
Expected<std::uint32_t> read_puzzle_number(std::string_view text);
Expected<Date> read_date(std::string_view text);

}  // namespace dungeon
