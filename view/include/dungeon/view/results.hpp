#pragma once

#include <chrono>
#include <string>

#include "dungeon/model/maze/records.hpp"
#include "dungeon/view/charset.hpp"

// Puzzles and how they went, in words.
namespace dungeon::maze {

/// "Hard puzzle 12", "Hard hunt 12", or "Daily puzzle 2026-03-29 (fiendish)".
std::string title_of(const PuzzleName& name);
/// "2:05", or "1:02:05".
std::string clock_time(std::chrono::milliseconds time);
/// What the next star would take, with no newline. Empty if there is none to tell of.
std::string next_star(const PuzzleResult& result);
/// What to ask before a move that `leaves_treasure_behind`, with no newline.
std::string leaving_question(int treasures_left);
/// What to say before a daily is played that will not count for the streak. Otherwise empty.
std::string streak_notice(const DungeonSession& session, Moment now);

// Each of these is whole lines.
/// The stars and tallies of a game that is won, and what the next star would take.
std::string result_text(const PuzzleResult& result);
/// A result to paste, which spoils nothing. Follow it with a link or a command.
std::string share_text(const PuzzleResult& result, Charset charset = Charset::unicode);
std::string records_text(const Records& records, const Date& today);

}  // namespace dungeon::maze
