#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/puzzle.hpp"

// How the parts of a puzzle's name are written, in options, links, saves and records alike.
namespace dungeon {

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
