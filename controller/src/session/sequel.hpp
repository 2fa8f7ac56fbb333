#pragma once

namespace dungeon {

/// What a player at a terminal wants once a game is over.
enum class Sequel { none, same_game, new_game };

}  // namespace dungeon
