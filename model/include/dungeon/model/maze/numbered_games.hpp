#pragma once

#include <cstdint>

#include "dungeon/model/maze/dungeon_session.hpp"

// The games of one kind are numbered: the puzzles of a level by their numbers, and the dungeons of
// some settings by their seeds.
namespace dungeon {

std::uint64_t game_number(const Deal& deal);
/// The highest that a game of this one's kind can have.
std::uint64_t last_game_number(const Deal& like);
/// The game of this one's kind that has the number.
Expected<DungeonSession> numbered_game(const Deal& like, std::uint64_t number);
/// Settings near the edge of the possible cannot be built from every seed. This is the first game
/// from `number` on that can, or the first one's Error if a hundred in a row cannot.
Expected<DungeonSession> first_game_from(const Deal& like, std::uint64_t number);

}  // namespace dungeon
