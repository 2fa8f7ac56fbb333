#pragma once

#include <initializer_list>
#include <string_view>

#include "dungeon/model/maze/randomizer.hpp"
#include "maze/game.hpp"

// Ways for a test to bring a game to some position.
namespace dungeon::maze::playing {

inline constexpr Walk go_north{Move::north};
inline constexpr Walk go_south{Move::south};
inline constexpr Walk go_east{Move::east};
inline constexpr Walk go_west{Move::west};

/// A drawn dungeon after some actions, all of which must be accepted.
Game after(std::string_view drawing, std::initializer_list<Action> actions,
           Goal goal = Goal::just_leave);

/// Wild shots, and steps that may pass an injured Otyugh. A step that ends the game is taken back.
void blunder_about(Game& game, Randomizer& dice);

/// Peeks, so as to visit places at random without ever dying or leaving.
void wander(Game& game, std::uint64_t steps, Randomizer& dice);

/// Whether a pit or a living Otyugh is really that way.
bool is_deadly(const Game& game, Move direction);

}  // namespace dungeon::maze::playing
