#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "dungeon/model/restore.hpp"

namespace dungeon::contest {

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

struct Score {
  /// The seed, or the puzzle's number. A world has none.
  std::optional<std::uint64_t> number = {};
  Ending ending = Ending::quit;
  /// What killed the player, or what the bot did wrong.
  std::string cause = {};
  std::size_t actions = 0;
  /// Steps into a place that might have been deadly.
  std::size_t gambles = 0;
  /// The fewest actions of a sure win, if that is proved.
  std::optional<int> par = {};
  /// The actions that the hints take, if they win with no risky step.
  std::optional<int> hinted_actions = {};
};

/// Follows one game by its events, and scores it.
class Scorer {
 public:
  /// Nothing must have been played yet, and nothing may be undone.
  explicit Scorer(AnySession start) : follower_{std::move(start)} {}

  void follow(std::span<const DungeonEvent> events);
  /// `game` must be over, or else stopped for the reason given.
  Score score(const Session& game, Ending if_stopped, std::string cause = {}) const;

 private:
  /// One line may take many steps, and whether each is a gamble must be asked before it is taken.
  AnySession follower_;
  std::size_t gambles_ = 0;
};

}  // namespace dungeon::contest
