#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace dungeon::app::contest {

/// How a bot's game came to an end. All but the first lose it.
enum class Ending {
  won,
  died,
  /// Alive, but without all of a puzzle's treasure.
  left,
  quit,
  /// At the limit of turns.
  truncated,
  crashed,
  hung,
  flooded,
  nonsense,
};

/// What is true of a game whoever plays it.
struct GameFacts {
  /// The seed, or the puzzle's number. A world has none.
  std::optional<std::uint64_t> number = {};
  /// What plays it at a terminal. Empty for a world.
  std::string command = {};
  /// The fewest actions of a sure win, if that is proved.
  std::optional<int> par = {};
  /// The actions that the hints take, if they win with no risky step.
  std::optional<int> hinted_actions = {};
};

/// How one bot did in one game.
struct Score {
  Ending ending = Ending::quit;
  /// What killed the player, or what the bot did wrong.
  std::string cause = {};
  std::size_t actions = 0;
  /// Actions that might have lost the game.
  std::size_t gambles = 0;
  /// The share of the places, or of the rooms, that were entered.
  double explored = 0;
  /// The share of the goal that was reached.
  double goal = 0;
};

}  // namespace dungeon::app::contest
