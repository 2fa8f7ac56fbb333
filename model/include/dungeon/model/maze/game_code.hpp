#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dungeon/model/maze/dungeon_session.hpp"

// The short code that names a dungeon in a link. docs/command-line.md lists its forms. Links are
// kept, so a code never changes its meaning.
namespace dungeon {

/// What a code names, before anything is dealt.
struct GameCode {
  /// Of a puzzle, only its name is set.
  Deal deal;
  /// Whether the seed, or the puzzle's number, is left to chance.
  bool is_random = false;

  bool operator==(const GameCode&) const = default;
};

/// "hard-12", "daily-2026-12-26", "5-4-true-5-50-3-pits-2-daylight-seed-42".
std::string code_of(const Deal& deal);
/// Also "hard-random" and "5-4-true-5-50-3-random".
std::string code_of(const GameCode& code);

/// Finds the game in whatever is pasted: a code, a link, a shared result or a command, in any
/// letter case and among any other words. The Error says what is wrong with the likeliest code.
Expected<GameCode> find_game(std::string_view pasted);
/// Whether the text has a code in it, even a mangled one.
bool has_game_code(std::string_view pasted);

/// With a seed that was kept from an earlier dealing, these make a puzzle's Deal with no search.
DungeonSettings settings_of(const PuzzleName& name);

Expected<DungeonSession> start_game(const GameCode& code, const BuildProgress& progress = {});

// The games of one kind are numbered: the puzzles of a level by their numbers, and the dungeons of
// some settings by their seeds.
std::uint64_t game_number(const Deal& deal);
/// The highest that a game of this one's kind can have.
std::uint64_t last_game_number(const Deal& like);
/// The game of this one's kind that has the number.
Expected<DungeonSession> numbered_game(const Deal& like, std::uint64_t number);
/// Settings near the edge of the possible cannot be built from every seed. This is the first game
/// from `number` on that can, or the first one's Error if a hundred in a row cannot.
Expected<DungeonSession> first_game_from(const Deal& like, std::uint64_t number);

}  // namespace dungeon
